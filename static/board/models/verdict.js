// A ruling as it is drawn on the board: the ghost and its path, the costs, the consequences and what is broken.

import { formatNumber, t } from "../../i18n.js";
import { labelBase, roomForLabels } from "../base-labels.js";
import { centreOf, modelById, radiusOf } from "../bases.js";
import { circle, fill, INK, label, outlined, stroke, upright } from "../paint.js";
import { bearing, between, plus } from "../shapes.js";
import { drawGhost } from "./ghost.js";

/** @import { Model, Point, Remark, Ruling } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */
/** @typedef {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, ruling: Ruling) => void} Marks */

const LEAST_PX_FOR_COSTS = 20;
const CROSS = new Path2D("M-3.500-3.500L3.500 3.500M3.500-3.500L-3.500 3.500");
const BANG = new Path2D("M0-4.500V1M0 4.500h.01");

/** @type {Record<string, string>} */
const APPROACHES = { direct: t("Direct"), flank: t("Flank"), rear: t("Rear") };

/** @type {(ruling: Ruling) => Remark[]} */
const approachesOf = (ruling) => ruling.notes.filter((note) => note.code in APPROACHES);

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, at: Point, colour: string, glyph: Path2D) => void} */
function pin(ctx, scene, at, colour, glyph) {
  upright(ctx, scene, plus(at, scene.surface.pinOffset), () => {
    ctx.beginPath();
    circle(ctx, [0, 0], 8.5);
    fill(ctx, colour);
    stroke(ctx, INK.dark, 1.5);
    ctx.lineWidth = 2.2;
    ctx.stroke(glyph);
  });
}

/** Where each rule is first broken, and by whose doing. @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, reasons: Remark[]) => void} */
export function markReasons(ctx, scene, model, reasons) {
  for (const [index, { by, at, code }] of reasons.entries()) {
    const culprit = by === model.id ? undefined : modelById(by);
    ctx.beginPath();
    if (culprit) circle(ctx, centreOf(culprit), radiusOf(culprit) + 4 * scene.px);
    outlined(ctx, scene, INK.refused, 3);
    if (!at || code === "no_route" || reasons.findIndex((reason) => reason.code === code) < index) continue;
    ctx.beginPath();
    circle(ctx, centreOf(model, at), radiusOf(model));
    outlined(ctx, scene, INK.refused, 1);
    pin(ctx, scene, centreOf(model, at), INK.refused, CROSS);
  }
}

/** Where the charge lands and from which side, and what else happens on the way. @type {Marks} */
function markNotes(ctx, scene, model, ruling) {
  const end = centreOf(model, ruling.path.at(-1));
  for (const { code, at, by } of ruling.notes) {
    const other = modelById(by);
    if (other && code in APPROACHES) {
      const contact = between(end, centreOf(other), model.width / (model.width + other.width));
      ctx.beginPath();
      circle(ctx, contact, 4.5 * scene.px);
      fill(ctx, INK.charge);
      stroke(ctx, INK.dark, 1.5 * scene.px);
      const room = roomForLabels(scene);
      room.bases.push({ centre: end, radius: radiusOf(model) });
      const style = { colour: INK.dark, plate: INK.charge, size: 13 };
      labelBase(ctx, scene, room, { centre: centreOf(other), radius: radiusOf(other) }, [APPROACHES[code]], style);
    } else if (at && code !== "squeeze") pin(ctx, scene, centreOf(model, at), INK.warning, BANG);
  }
}

/** What the move has cost by each square; a square that is dearer than plain ground stands out. @type {Marks} */
function markSteps(ctx, scene, model, { steps = [], path }) {
  const spots = scene.surface.milestones(path);
  if (1 / scene.px < LEAST_PX_FOR_COSTS || steps.length !== spots.length) return;
  steps.forEach((/** @type {number} */ cost, /** @type {number} */ i) => {
    const style = { size: 11, dy: i === steps.length - 1 ? radiusOf(model) / scene.px : 0 };
    const dear = cost - (steps[i - 1] ?? 0) > 1.5 ? { colour: INK.dark, plate: INK.warning } : {};
    label(ctx, scene, formatNumber(cost * scene.view.unit.per), centreOf(model, spots[i]), { ...style, ...dear });
  });
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, ruling: Ruling, style?: {facing?: number, opacity?: number}) => void} */
export function drawRuling(ctx, scene, model, ruling, { facing, opacity } = {}) {
  const target = modelById(approachesOf(ruling)[0]?.by);
  const colour = ruling.legal === null ? INK.light : !ruling.legal ? INK.refused : target ? INK.charge : INK.legal;
  const end = centreOf(model, ruling.path.at(-1));
  const style = { colour, opacity, dashed: !ruling.legal, chevrons: Boolean(target) };
  drawGhost(ctx, scene, model, ruling.path, { ...style, facing: target ? bearing(end, centreOf(target)) : facing });
  markSteps(ctx, scene, model, ruling);
  markNotes(ctx, scene, model, ruling);
  markReasons(ctx, scene, model, ruling.reasons);
}

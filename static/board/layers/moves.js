// Moves that are not made yet: this user's, with the referee's marks on it; other people's; and those under appeal.
import { computed, signal } from "@preact/signals";
import { formatLength, formatNumber, t } from "../../i18n.js";
import { onSignal, view } from "../../net/session.js";
import { centreOf, modelById, radiusOf } from "../bases.js";
import { drag } from "../drag.js";
import { drawGhost } from "../models/ghost.js";
import { circle, fill, INK, label, outlined, stroke, trace, upright } from "../paint.js";
import { addLayer } from "../registry.js";
import { bearing, between, distance, minus, plus } from "../shapes.js";
import { senderName } from "../talk/sharing.js";

/** @import { Model, Point, Remark, Ruling } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */
/** @typedef {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, ruling: Ruling) => void} Marks */

/** A drag that has gone silent for this long is taken for abandoned. */
const ABANDONED_MS = 15_000;
/** A refusal further than this from the ghost, where the bubble is, gets its words beside it. */
const FAR_FROM_BUBBLE_PX = 170;
const LEAST_PX_FOR_COSTS = 20;
const CROSS = new Path2D("M-3.500-3.500L3.500 3.500M3.500-3.500L-3.500 3.500");
const BANG = new Path2D("M0-4.500V1M0 4.500h.01");

/** @type {Record<string, string>} */
const APPROACHES = { direct: t("Direct"), flank: t("Flank"), rear: t("Rear") };

/** @type {(ruling: Ruling) => Remark[]} */
const approachesOf = (ruling) => ruling.notes.filter((note) => note.code in APPROACHES);

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, at: Point, colour: string, glyph: Path2D) => void} */
function pin(ctx, scene, at, colour, glyph) {
  upright(ctx, scene, at, () => {
    ctx.beginPath();
    circle(ctx, [0, 0], 8.5);
    fill(ctx, colour);
    stroke(ctx, INK.dark, 1.5);
    ctx.lineWidth = 2.2;
    ctx.stroke(glyph);
  });
}

/** Where each rule is broken, and by whose doing. @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, reasons: Remark[]) => void} */
function markReasons(ctx, scene, model, reasons) {
  for (const { by, at, code } of reasons) {
    const culprit = by === model.id ? undefined : modelById(by);
    ctx.beginPath();
    if (culprit) circle(ctx, centreOf(culprit), radiusOf(culprit) + 4 * scene.px);
    outlined(ctx, scene, INK.refused, 3);
    if (!at || code === "no_route") continue;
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
      const dy = (radiusOf(other) / scene.px + 16) * (end[1] > centreOf(other)[1] + scene.px ? 1 : -1);
      label(ctx, scene, APPROACHES[code], centreOf(other), { colour: INK.dark, plate: INK.charge, size: 13, dy });
    } else if (at && code !== "squeeze") pin(ctx, scene, centreOf(model, at), INK.warning, BANG);
  }
}

/** What the move has cost by each square; a square that is dearer than plain ground stands out. @type {Marks} */
function markSteps(ctx, scene, model, { steps = [], path }) {
  if (!scene.grid || 1 / scene.px < LEAST_PX_FOR_COSTS || steps.length !== path.length - 1) return;
  steps.forEach((/** @type {number} */ cost, /** @type {number} */ i) => {
    const style = { size: 11, dy: i === steps.length - 1 ? radiusOf(model) / scene.px : 0 };
    const dear = cost - (steps[i - 1] ?? 0) > 1.5 ? { colour: INK.dark, plate: INK.warning } : {};
    label(ctx, scene, formatNumber(cost * scene.view.unit.per), centreOf(model, path[i + 1]), { ...style, ...dear });
  });
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, ruling: Ruling, style?: {facing?: number, opacity?: number}) => void} */
function drawRuling(ctx, scene, model, ruling, { facing, opacity } = {}) {
  const target = modelById(approachesOf(ruling)[0]?.by);
  const colour = ruling.legal === null ? INK.light : !ruling.legal ? INK.refused : target ? INK.charge : INK.legal;
  const end = centreOf(model, ruling.path.at(-1));
  const style = { colour, opacity, dashed: !ruling.legal, chevrons: Boolean(target) };
  drawGhost(ctx, scene, model, ruling.path, { ...style, facing: target ? bearing(end, centreOf(target)) : facing });
  markSteps(ctx, scene, model, ruling);
  markNotes(ctx, scene, model, ruling);
  markReasons(ctx, scene, model, ruling.reasons);
}

addLayer({
  id: "own-move",
  z: 350,
  draw(ctx, scene) {
    const plan = drag.value;
    const model = modelById(plan?.model);
    if (!plan || !model) return;
    const { ruling, to, group, legs } = plan;
    if (group || !ruling?.path.length) {
      const colour = ruling?.legal === false ? INK.refused : INK.light;
      for (const member of group?.map(modelById) ?? [model]) {
        if (!member) continue;
        const routed = ruling?.paths?.find((/** @type {{model: string}} */ way) => way.model === member.id)?.path;
        drawGhost(ctx, scene, member, routed ?? [member.at, plus(member.at, minus(to, model.at))], {
          colour,
          facing: member.facing,
        });
      }
      return;
    }
    const keepsFacing = plan.command?.type === "place" || plan.disengage;
    drawRuling(ctx, scene, model, ruling, { facing: plan.facing ?? (keepsFacing ? model.facing : undefined) });
    ctx.beginPath();
    for (const leg of legs) circle(ctx, centreOf(model, leg.at(-1)), 4 * scene.px);
    outlined(ctx, scene, INK.light, 3);
    const end = centreOf(model, ruling.path.at(-1));
    // While the referee is still thinking, a thread ties the ghost to the pointer.
    if (!plan.targets.length && distance(end, centreOf(model, to)) > radiusOf(model)) {
      ctx.beginPath();
      trace(ctx, [end, centreOf(model, to)]);
      outlined(ctx, scene, INK.light, 1, [2, 5]);
    }
    const broken = ruling.reasons.find((reason) => reason.at);
    const spot = broken && centreOf(model, broken.at);
    if (spot && distance(spot, end) > FAR_FROM_BUBBLE_PX * scene.px)
      label(ctx, scene, broken.text, spot, { dy: -24, plate: "#7d1d10" });
  },
});

/** @typedef {{model: string, ruling: Ruling, name: string, from: string, timer: number}} Seen */
export const othersDrags = signal(/** @type {Seen[]} */ ([]));

onSignal("drag", ({ from, model, ruling }) => {
  const sender = from.seat ?? from.role;
  const forget = () => (othersDrags.value = othersDrags.peek().filter((seen) => seen.from !== sender));
  clearTimeout(othersDrags.peek().find((seen) => seen.from === sender)?.timer);
  forget();
  if (!ruling?.path?.length) return;
  const seen = { model, ruling, name: senderName(from), from: sender, timer: window.setTimeout(forget, ABANDONED_MS) };
  othersDrags.value = [...othersDrags.peek(), seen];
});

const prompts = computed(() => view.value.prompts);

addLayer({
  id: "others-moves",
  z: 340,
  draw(ctx, scene) {
    /** @type {(model: Model, path: Point[], text: string) => void} */
    const caption = (model, path, text) =>
      label(ctx, scene, text, centreOf(model, path.at(-1)), { dy: radiusOf(model) / scene.px + 15 });
    for (const { model: id, ruling, name } of othersDrags.value) {
      const model = modelById(id);
      if (!model || distance(model.at, ruling.path[0]) > 0.01) continue;
      drawRuling(ctx, scene, model, ruling, { opacity: 0.6 });
      caption(model, ruling.path, ruling.cost ? `${name} · ${formatLength(ruling.cost)}` : name);
    }
    for (const { code, model: id, path, reasons = [] } of prompts.value) {
      const model = modelById(id);
      if (code !== "appeal" || !model || !path?.length) continue;
      drawGhost(ctx, scene, model, path, { colour: INK.warning, dashed: true, opacity: 0.6 });
      markReasons(ctx, scene, model, reasons);
      caption(model, path, t("Appeal"));
    }
  },
});

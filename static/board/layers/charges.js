// The enemies that can be charged, the sides of the one pointed at that can be reached, and the unseen way to it.
import { computed } from "@preact/signals";
import { t } from "../../i18n.js";
import { labelBase, roomForLabels } from "../base-labels.js";
import { centreOf, cornersOf, modelById, radiusOf } from "../bases.js";
import { attacksFromTheSpot, drag } from "../drag.js";
import { INK, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { bearing, distance, radians, towards } from "../shapes.js";
import { outlineRound } from "../surfaces/cells.js";
import { approaches, chargeable, furtherChargeable, mover } from "../tactics/answers.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** Each kind has its own line as well as its own colour and name. @type {Record<string, {name: string, colour: string, dash: number[]}>} */
const KINDS = {
  direct: { name: t("Direct"), colour: INK.charge, dash: [] },
  flank: { name: t("Flank"), colour: "#8fd0ff", dash: [7, 3] },
  rear: { name: t("Rear"), colour: "#ff9df0", dash: [3, 3] },
  contact: { name: t("In reach"), colour: INK.charge, dash: [] },
};
/** The ghost of a charge has a label of its own. */
const charging = computed(() => Boolean(drag.value?.targets.length));

const ARC_PX = 7;
/** An arc is drawn at least this many degrees wide, so that a single spot shows. */
const LEAST_DEGREES = 12;

/** Four corners round a base, as in a gunsight. @type {(ctx: CanvasRenderingContext2D, scene: Scene, enemy: Model) => void} */
function traceSights(ctx, { px }, enemy) {
  const [[x, y], far] = [centreOf(enemy), radiusOf(enemy) + 4 * px];
  const near = far * 0.5;
  for (const across of [-1, 1]) {
    for (const up of [-1, 1]) {
      ctx.moveTo(x + across * near, y + up * far);
      ctx.lineTo(x + across * far, y + up * far);
      ctx.lineTo(x + across * far, y + up * near);
    }
  }
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, enemies: Model[], colour: string, width: number, dash?: number[]) => void} */
function drawSights(ctx, scene, enemies, colour, width, dash) {
  ctx.beginPath();
  for (const enemy of enemies) traceSights(ctx, scene, enemy);
  outlined(ctx, scene, colour, width, dash);
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, enemy: Model, arcs: {kind: string, from: number, to: number}[]) => void} */
function drawArcs(ctx, scene, enemy, arcs) {
  const [centre, radius] = [centreOf(enemy), radiusOf(enemy) + ARC_PX * scene.px];
  const room = roomForLabels(scene);
  ctx.lineCap = "butt";
  for (const { kind, from, to } of arcs) {
    const [middle, half] = [(from + to) / 2, Math.max(to - from, LEAST_DEGREES) / 2];
    ctx.beginPath();
    ctx.arc(...centre, radius, radians(middle - half), radians(middle + half));
    outlined(ctx, scene, KINDS[kind].colour, 4, KINDS[kind].dash);
  }
  for (const [kind, { name, colour }] of Object.entries(KINDS)) {
    const widest = arcs.filter((arc) => arc.kind === kind).sort((a, b) => b.to - b.from - (a.to - a.from))[0];
    if (!widest || charging.value) continue;
    const at = towards(centre, (widest.from + widest.to) / 2, radius);
    labelBase(ctx, scene, room, { centre: at, radius: ARC_PX * scene.px }, [name], { size: 11, colour });
  }
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, squares: {at: Point, kind: string}[]) => void} */
function drawSquares(ctx, scene, model, squares) {
  const [half, room] = [model.width > 1 ? 0.25 : 0.4, roomForLabels(scene)];
  for (const [kind, { name, colour, dash }] of Object.entries(KINDS)) {
    const centres = squares.filter((square) => square.kind === kind).map(({ at }) => centreOf(model, at));
    ctx.beginPath();
    for (const centre of centres) trace(ctx, outlineRound(scene.surface.cells, centre, 2 * half), true);
    ctx.fillStyle = `${colour}50`;
    ctx.fill();
    outlined(ctx, scene, colour, 2, dash);
    const named = centres[Math.floor(centres.length / 2)];
    if (!named || charging.value) continue;
    room.bases.push(...squares.map(({ at }) => ({ centre: centreOf(model, at), radius: half })));
    labelBase(ctx, scene, room, { centre: named, radius: half }, [name], { size: 11, colour });
  }
}

/** The enemy whose sides are marked, in place of its brackets. */
const opened = computed(() => {
  const pointed = approaches.value;
  return (pointed?.arcs ?? pointed?.squares)?.length ? pointed?.target : undefined;
});

/** @param {{enemies: {id: string, can_attack: boolean}[]} | null} answer */
const enemiesIn = (answer) =>
  (answer?.enemies ?? []).flatMap(({ id, can_attack }) => (can_attack && id !== opened.value && modelById(id)) || []);

addLayer({
  id: "chargeable",
  z: 304,
  extent: () => [chargeable.value, furtherChargeable.value].flatMap(enemiesIn).flatMap((enemy) => cornersOf(enemy)),
  margin: 10,
  draw(ctx, scene) {
    if (attacksFromTheSpot.value) return;
    const sure = enemiesIn(chargeable.value);
    const hopeful = enemiesIn(furtherChargeable.value).filter((enemy) => !sure.includes(enemy));
    drawSights(ctx, scene, hopeful, `${INK.light}b0`, 1, [3, 3]);
    drawSights(ctx, scene, sure, INK.charge, 2.5);
  },
});

addLayer({
  id: "approaches",
  z: 305,
  extent() {
    const [model, pointed, enemy] = [modelById(mover.value), approaches.value, modelById(approaches.value?.target)];
    if (!model || !enemy) return [];
    const spots = [...(pointed?.squares ?? []).map(({ at }) => at), ...(pointed?.unseen?.path ?? [])];
    return [...cornersOf(enemy), ...spots.flatMap((at) => cornersOf(model, 0, centreOf(model, at)))];
  },
  draw(ctx, scene) {
    const [model, pointed, enemy] = [modelById(mover.value), approaches.value, modelById(approaches.value?.target)];
    if (!model || !enemy || !pointed || attacksFromTheSpot.value) return;
    if (pointed.unseen && pointed.unseen.path.length > 1) {
      const centres = pointed.unseen.path.map((/** @type {Point} */ at) => centreOf(model, at));
      centres[0] = towards(
        centres[0],
        bearing(centres[0], centres[1]),
        Math.min(radiusOf(model), distance(centres[0], centres[1])),
      );
      ctx.beginPath();
      trace(ctx, centres);
      outlined(ctx, scene, KINDS[pointed.unseen.kind].colour, 2, [2, 6]);
    }
    if (pointed.arcs) drawArcs(ctx, scene, enemy, pointed.arcs);
    else drawSquares(ctx, scene, model, pointed.squares ?? []);
  },
});

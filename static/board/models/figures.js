// Models on the board, with the marks of whose turn it is, what is selected and who is locked in a melee.
import { selection } from "../../state.js";
import { held, pointed, turning } from "../drag.js";
import { circle, fill, INK, outlined, stroke, trace, upright } from "../paint.js";
import { between, clamp, distance } from "../shapes.js";
import { drawBase, drawnRadius } from "./base.js";
import { drawMarks } from "./tags.js";

/** @import { Pose } from "../motion/poses.js" */
/** @import { Scene } from "../registry.js" */
/** @import { Placed } from "./tags.js" */

const SEE_THROUGH = 0.5;
const SWORDS = new Path2D("M-4.500-4.500L4.500 4.500M4.500-4.500L-4.500 4.500M1.500 4L4 1.500M-1.500 4L-4 1.500");

/** A golden halo, and a pointer over the base for those who cannot tell gold. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
function markTurn(ctx, scene, { centre, radius }) {
  ctx.beginPath();
  circle(ctx, centre, radius + 3 * scene.px);
  stroke(ctx, "#ffc53d55", 12 * scene.px);
  outlined(ctx, scene, INK.charge, 2.5);
  upright(ctx, scene, [centre[0], centre[1] + radius], () => {
    ctx.beginPath();
    trace(
      ctx,
      [
        [0, -8],
        [-6, -17],
        [6, -17],
      ],
      true,
    );
    fill(ctx, INK.charge);
    stroke(ctx, INK.dark, 1.5);
  });
}

/** Crossed swords where two bases meet. @type {(ctx: CanvasRenderingContext2D, scene: Scene, a: Placed, b: Placed) => void} */
function markMelee(ctx, scene, a, b) {
  const size = clamp(Math.min(a.radius, b.radius) / scene.px / 26, 0.55, 1.1);
  upright(ctx, scene, between(a.centre, b.centre, a.radius / (a.radius + b.radius)), () => {
    ctx.scale(size, size);
    ctx.beginPath();
    circle(ctx, [0, 0], 8);
    fill(ctx, "#a3261a");
    stroke(ctx, INK.light, 1.4);
    ctx.stroke(SWORDS);
  });
}

/** A flyer's shadow falls beside it. @type {(ctx: CanvasRenderingContext2D, scene: Scene, centre: Placed["centre"], radius: number) => void} */
function castShadow(ctx, scene, [x, y], radius) {
  const offset = Math.max(radius * 0.3, 4 * scene.px);
  ctx.beginPath();
  circle(ctx, [x + offset, y - offset], radius);
  fill(ctx, "#00000055");
}

/** @param {Placed["model"]} model */
const isInvisible = (model) => model.effects.some((effect) => effect.condition === "invisible");

/** Whether a flyer would hide a model that stands under it. @type {(flyer: Placed, all: Placed[]) => boolean} */
const hidesAnother = ({ model, centre, radius }, all) =>
  model.altitude > 0 &&
  all.some(
    (one) => one.model.altitude < model.altitude && !one.model.defeated && distance(one.centre, centre) < radius,
  );

/** @type {(pose: Pose, scene: Scene) => Placed} */
export const place = (pose, scene) => ({ ...pose, radius: drawnRadius(pose.model, scene) });

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
function drawFigure(ctx, scene, { model, centre, facing, radius, opacity = 1, upright = 1 }) {
  if (upright < 1) {
    ctx.save();
    ctx.transform(1, 0, 0, upright, 0, centre[1] * (1 - upright));
  }
  ctx.globalAlpha = opacity;
  if (model.altitude) castShadow(ctx, scene, centre, radius);
  if (model.hidden || isInvisible(model) || model.defeated || model.id === held.value) ctx.globalAlpha = 0.6 * opacity;
  drawBase(ctx, scene, model, centre, turning.value?.model === model.id ? turning.value.facing : facing);
  ctx.globalAlpha = 1;
  const isChosen = selection.value.includes(model.id);
  if (isChosen || model.id === pointed.value || model.hidden) {
    ctx.beginPath();
    circle(ctx, centre, radius + scene.px);
    outlined(ctx, scene, INK.selected, isChosen ? 2 : 1, model.hidden ? [3, 4] : []);
  }
  if (upright < 1) ctx.restore();
}

/**
 * Draws models without their names. `elsewhere` finds a foe that is drawn on another canvas, below this one.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, models: Placed[], elsewhere?: (id: string) => Placed | undefined) => void}
 */
export function drawFigures(ctx, scene, models, elsewhere) {
  const placed = models
    .filter(({ opacity }) => opacity !== 0)
    .sort(
      (a, b) =>
        Number(b.model.defeated) - Number(a.model.defeated) ||
        a.model.altitude - b.model.altitude ||
        b.radius - a.radius,
    );
  for (const one of placed) if (scene.view.active.includes(one.model.id)) markTurn(ctx, scene, one);
  for (const one of placed)
    drawFigure(ctx, scene, hidesAnother(one, placed) ? { ...one, opacity: SEE_THROUGH * (one.opacity ?? 1) } : one);
  const byId = new Map(models.map((one) => [one.model.id, one]));
  for (const one of placed) {
    for (const id of one.model.engaged_with) {
      const foe = byId.get(id) ?? elsewhere?.(id);
      if (byId.has(id) && id < one.model.id) continue; // Each pair once.
      if (foe?.model.engaged_with.includes(one.model.id)) markMelee(ctx, scene, one, foe);
    }
  }
  for (const one of placed) drawMarks(ctx, scene, one);
}

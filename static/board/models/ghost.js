// A move that has not been made: its path, and the model's ghost at the end.
import { centreOf } from "../bases.js";
import { circle, outlined, trace } from "../paint.js";
import { bearing, distance, towards } from "../shapes.js";
import { drawBase, drawnRadius } from "./base.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** The way that a path leaves a model facing. @type {(model: Model, path: Point[]) => number} */
export function finalFacing(model, path) {
  const end = path[path.length - 1];
  const before = path.findLast((point) => distance(point, end) > 1e-6);
  return before ? bearing(before, end) : model.facing;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 * @param {Model} model
 * @param {Point[]} path Values of the model's `at`, start included.
 * @param {{colour: string, dashed?: boolean, chevrons?: boolean, facing?: number, opacity?: number}} style
 */
export function drawGhost(ctx, scene, model, path, { colour, dashed, chevrons, facing, opacity = 0.92 }) {
  const [line, radius] = [path.map((at) => centreOf(model, at)), drawnRadius(model, scene)];
  const end = line[line.length - 1];
  ctx.beginPath();
  trace(ctx, line);
  // The ground that the whole base sweeps, since that is what the referee judges.
  Object.assign(ctx, { strokeStyle: `${colour}30`, lineWidth: 2 * radius });
  ctx.stroke();
  outlined(ctx, scene, colour, 2.5, dashed ? [6, 7] : []);
  if (chevrons) drawChevrons(ctx, scene, line, colour);
  ctx.globalAlpha = opacity;
  drawBase(ctx, scene, model, end, facing ?? finalFacing(model, path));
  ctx.globalAlpha = 1;
  ctx.beginPath();
  circle(ctx, end, radius + 2 * scene.px);
  outlined(ctx, scene, colour, 2, dashed ? [4, 5] : []);
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, line: Point[], colour: string) => void} */
function drawChevrons(ctx, scene, line, colour) {
  const spacing = 26 * scene.px;
  let ahead = spacing;
  ctx.beginPath();
  line.slice(1).forEach((end, i) => {
    const [way, length] = [bearing(line[i], end), distance(line[i], end)];
    for (; ahead < length; ahead += spacing) {
      const tip = towards(line[i], way, ahead);
      trace(ctx, [towards(tip, way + 140, 9 * scene.px), tip, towards(tip, way - 140, 9 * scene.px)]);
    }
    ahead -= length;
  });
  outlined(ctx, scene, colour, 2.5);
}

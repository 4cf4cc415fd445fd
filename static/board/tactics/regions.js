// Turns an answer's rings or squares into paths for the canvas.
import { surface } from "../bases.js";
import { trace } from "../paint.js";
import { bordersOf, gathered } from "../surfaces/cells.js";

/** @import { Point } from "../../net/types.js" */
/** @typedef {Path2D} Region To be filled by the even-odd rule. */

/** @type {WeakMap<object, Region>} */
const made = new WeakMap();

/** @param {Point[][]} rings @returns {Region} */
function ofRings(rings) {
  const path = new Path2D();
  for (const ring of rings) trace(path, ring, true);
  return path;
}

/** The ground that a model of that width covers from any of the squares. @param {number[][]} squares @param {number} width @returns {Region} */
function ofSquares(squares, width) {
  const { cells, footprint } = surface.peek();
  const covered = squares.flatMap(([x, y]) => footprint([x, y], width));
  return ofRings(bordersOf(cells, gathered(cells, covered)));
}

/** @param {{outline?: Point[][], squares?: number[][]}} answer @param {number} width The model's. */
export function regionOf(answer, width) {
  const region =
    made.get(answer) ?? (answer.outline ? ofRings(answer.outline) : ofSquares(answer.squares ?? [], width));
  made.set(answer, region);
  return region;
}

/**
 * Fills a region and draws its edge.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../registry.js").Scene} scene
 * @param {Region} region
 * @param {{fill?: string | CanvasPattern, edge: string, width: number, dash?: number[], casing?: string}} look
 */
export function paintRegion(ctx, { px }, region, { fill, edge, width, dash = [], casing }) {
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill(region, "evenodd");
  }
  ctx.setLineDash(dash.map((length) => length * px));
  if (casing) {
    [ctx.strokeStyle, ctx.lineWidth] = [casing, (width + 2) * px];
    ctx.stroke(region);
  }
  [ctx.strokeStyle, ctx.lineWidth] = [edge, width * px];
  ctx.stroke(region);
  ctx.setLineDash([]);
}

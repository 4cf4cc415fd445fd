// Turns an answer's rings or squares into paths for the canvas.
import { trace } from "../paint.js";

/** @import { Point } from "../../net/types.js" */
/** @typedef {{inside: Path2D, edge: Path2D}} Region Its inside is to be filled by the even-odd rule. */

/** @type {WeakMap<object, Region>} */
const made = new WeakMap();

/** @param {Point[][]} rings @returns {Region} */
function ofRings(rings) {
  const path = new Path2D();
  for (const ring of rings) trace(path, ring, true);
  return { inside: path, edge: path };
}

/** The ground that a model of that width covers from any of the squares. @param {number[][]} squares @param {number} width @returns {Region} */
function ofSquares(squares, width) {
  /** @type {Map<string, Point>} */
  const covered = new Map();
  for (const [left, bottom] of squares) {
    for (let x = left; x < left + width; x++) {
      for (let y = bottom; y < bottom + width; y++) covered.set(`${x},${y}`, [x, y]);
    }
  }
  const [inside, edge] = [new Path2D(), new Path2D()];
  /** @type {(x: number, y: number, dx: number, dy: number) => void} */
  const side = (x, y, dx, dy) => {
    edge.moveTo(x, y);
    edge.lineTo(x + dx, y + dy);
  };
  for (const [x, y] of covered.values()) {
    inside.rect(x, y, 1, 1);
    if (!covered.has(`${x - 1},${y}`)) side(x, y, 0, 1);
    if (!covered.has(`${x + 1},${y}`)) side(x + 1, y, 0, 1);
    if (!covered.has(`${x},${y - 1}`)) side(x, y, 1, 0);
    if (!covered.has(`${x},${y + 1}`)) side(x, y + 1, 1, 0);
  }
  return { inside, edge };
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
    ctx.fill(region.inside, "evenodd");
  }
  ctx.setLineDash(dash.map((length) => length * px));
  if (casing) {
    [ctx.strokeStyle, ctx.lineWidth] = [casing, (width + 2) * px];
    ctx.stroke(region.edge);
  }
  [ctx.strokeStyle, ctx.lineWidth] = [edge, width * px];
  ctx.stroke(region.edge);
  ctx.setLineDash([]);
}

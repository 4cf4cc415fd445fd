// What squares and hexes share: the outline of one cell and of many, and the marks that go on them.
import { between, plus } from "../shapes.js";

/** @import { Box, Point } from "../shapes.js" */

/**
 * A tiling of the plane. A cell is the point that the server names it by.
 * @typedef {object} Cells
 * @property {(point: Point) => Point} cellAt
 * @property {(cell: Point) => Point} middleOf
 * @property {Point[]} corners From the middle, anticlockwise.
 * @property {Point[]} neighbours From the middle to the next one, across the side that starts at the same corner.
 * @property {number} span The side of a square that covers a cell, when turned towards any neighbour.
 * @property {(box: Box) => Point[]} middlesIn Those of all cells that touch a box, and perhaps a few more; the top ones first.
 * @property {(by: Point) => Point} shiftNear The nearest shift that puts cells on cells.
 * @property {(from: Point, to: Point) => number} lengthAcross How much of a drag over a picture's cells counts, to measure them.
 * @property {(from: Point, to: Point, size: number) => Point[][]} laidOver The cells of that size that such a drag would cover.
 */

/** Those that `laidOver` shows, each way. */
export const MOST_LAID_OVER = 40;

/** The same for points that differ only by rounding. @type {(point: Point) => string} */
const pointKey = ([x, y]) => `${Math.round(x * 1000)},${Math.round(y * 1000)}`;

/** Tells the cell that holds a point from all others. @type {(cells: Cells, point: Point) => string} */
export const keyAt = (cells, point) => String(cells.cellAt(point));

/** The outline of a cell, or a smaller or larger one, round any middle. @type {(cells: Cells, middle: Point, scale?: number) => Point[]} */
export const outlineRound = ({ corners }, middle, scale = 1) =>
  corners.map((corner) => between(middle, plus(middle, corner), scale));

/** The middles of some cells, by `keyAt`. @type {(cells: Cells, some: Point[]) => Map<string, Point>} */
export function gathered(cells, some) {
  const exact = some.map((cell) => cells.cellAt(cells.middleOf(cell)));
  return new Map(exact.map((cell) => [String(cell), cells.middleOf(cell)]));
}

/** Anticlockwise round the cells and clockwise round holes. @type {(cells: Cells, middles: Map<string, Point>) => Point[][]} */
export function bordersOf(cells, middles) {
  const { corners, neighbours } = cells;
  /** @type {Map<string, Point[]>} */
  const exits = new Map();
  for (const middle of middles.values()) {
    neighbours.forEach((step, i) => {
      if (middles.has(keyAt(cells, plus(middle, step)))) return;
      const from = pointKey(plus(middle, corners[i]));
      exits.set(from, [...(exits.get(from) ?? []), plus(middle, corners[(i + 1) % corners.length])]);
    });
  }
  const loops = [];
  for (const ends of exits.values()) {
    const loop = [];
    for (let next = ends.pop(); next; next = exits.get(pointKey(next))?.pop()) loop.push(next);
    if (loop.length) loops.push(loop);
  }
  return loops;
}

/** @type {(from: number, to: number) => number[]} */
export const wholeNumbers = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

/**
 * The members of a `Surface` that are the same on every grid.
 * @type {(cells: Cells) => Pick<import("./index.js").Surface,
 *   "square" | "cells" | "marginNear" | "goesStraight" | "lengthStep" | "doorWidth" | "hasWholeSize" | "milestones" | "planting">}
 */
export const countedIn = (cells) => ({
  square: 1,
  cells,
  marginNear: cells.shiftNear,
  goesStraight: false,
  lengthStep: () => 1,
  doorWidth: 1,
  hasWholeSize: true,
  milestones: (path) => path.slice(1),
  // Each figure stays on its cell, since cells are counted.
  planting: (size) => ({ cells, stray: 0.06, least: size * 0.46, most: size * 0.56, lone: 0 }),
});

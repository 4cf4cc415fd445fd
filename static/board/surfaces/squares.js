// A grid of squares. A model's `at` is its bottom left square, and a square is named by its bottom left corner.
import { boxOf, clamp, distance, inSteps, plus, rectangle } from "../shapes.js";
import { countedIn, MOST_LAID_OVER, wholeNumbers } from "./cells.js";

/** @import { Point } from "../shapes.js" */

/** Whole squares pull a corner harder than halves, since most walls run along them. */
const CROSSING_PULL = 0.35;

/** @type {(a: Point, b: Point) => number} */
const longerSide = (a, b) => Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]));

/** @type {(columns: number[], rows: number[]) => Point[]} */
const block = (columns, rows) => rows.flatMap((row) => columns.map((column) => /** @type {Point} */ ([column, row])));

/** @type {(side: number) => import("./cells.js").Cells} */
export function squareCells(side) {
  /** @type {(point: Point) => Point} */
  const cellAt = ([x, y]) => [Math.floor(x / side), Math.floor(y / side)];
  /** @type {(cell: Point) => Point} */
  const middleOf = ([column, row]) => [(column + 0.5) * side, (row + 0.5) * side];
  return {
    cellAt,
    middleOf,
    corners: rectangle([-side / 2, -side / 2], [side / 2, side / 2]),
    neighbours: [
      [0, -side],
      [side, 0],
      [0, side],
      [-side, 0],
    ],
    span: side,
    middlesIn([west, south, east, north]) {
      const [[left, bottom], [right, top]] = [cellAt([west, south]), cellAt([east, north])];
      return block(wholeNumbers(left, right), wholeNumbers(bottom, top).reverse()).map(middleOf);
    },
    shiftNear: (by) => inSteps(by, side),
    // The drag goes from corner to corner, along a row or across a block.
    lengthAcross: longerSide,
    laidOver(from, to, size) {
      const [columns, rows] = [0, 1].map((i) => clamp(Math.round(Math.abs(to[i] - from[i]) / size), 1, MOST_LAID_OVER));
      const [dx, dy] = [0, 1].map((i) => (to[i] < from[i] ? -size : size));
      return block(wholeNumbers(0, columns - 1), wholeNumbers(0, rows - 1)).map(([x, y]) =>
        rectangle(plus(from, [x * dx, y * dy]), plus(from, [(x + 1) * dx, (y + 1) * dy])),
      );
    },
  };
}

const cells = squareCells(1);
const AXIS = { first: 0.5, pitch: 1, rim: 0 };

/** @type {import("./index.js").Surface} */
export const SQUARES = {
  ...countedIn(cells),

  centreOf: ([x, y], width) => [x + width / 2, y + width / 2],
  snapped: ([x, y], width) => [Math.round(x - width / 2) + 0, Math.round(y - width / 2) + 0],
  footprint: ([x, y], width) => block(wholeNumbers(x, x + width - 1), wholeNumbers(y, y + width - 1)),
  gapTo: (point, centre, width) => longerSide(point, centre) - width / 2,
  gapBetween: (a, aWidth, b, bWidth) => longerSide(a, b) - (aWidth + bWidth) / 2,

  stepped: plus,
  shortened(at, to, most) {
    const squares = Math.max(1, Math.floor(most));
    return [clamp(to[0], at[0] - squares, at[0] + squares), clamp(to[1], at[1] - squares, at[1] + squares)];
  },
  turns: () => ({ first: 0, handle: 45, fine: 1, key: 45, long: 45 }),

  originNear: (point) => inSteps(point, 0.5),
  cornerNear: (point) => inSteps(point, distance(inSteps(point, 1), point) <= CROSSING_PULL ? 1 : 0.5),
  shiftNear: (by) => inSteps(by, 0.5),
  blockBetween: (from, to) => boxOf([from, to].map(cells.cellAt).map(cells.middleOf), 0.5),

  axes: () => [AXIS, AXIS],
  placeOf: cells.cellAt,
  sizeOf: (size) => size,

  traceGrid(path, [left, bottom, right, top]) {
    for (const x of wholeNumbers(Math.ceil(left), Math.floor(right))) {
      path.moveTo(x, bottom);
      path.lineTo(x, top);
    }
    for (const y of wholeNumbers(Math.ceil(bottom), Math.floor(top))) {
      path.moveTo(left, y);
      path.lineTo(right, y);
    }
  },
  traceRing(path, [x, y], width, depth) {
    const reach = width / 2 + depth;
    path.rect(x - reach, y - reach, 2 * reach, 2 * reach);
  },
  tokenRadius: (width) => width / 2 - 0.05,
  needsPlinth: () => false,
  pinOffset: [0.32, 0.32],
};

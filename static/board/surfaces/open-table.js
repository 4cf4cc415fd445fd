// The open table, in cm. A model's `at` is the centre of its round base.
import { circle } from "../paint.js";
import { bearing, boxOf, distance, inSteps, plus, rounded, towards } from "../shapes.js";
import { squareCells } from "./squares.js";

export const CM_PER_SQUARE = 2.5;

const cells = squareCells(CM_PER_SQUARE);

/** @type {import("./index.js").Surface} */
export const OPEN_TABLE = {
  square: CM_PER_SQUARE,
  cells,

  centreOf: (at) => at,
  snapped: rounded,
  footprint: (at) => [cells.cellAt(at)],
  gapTo: (point, centre, width) => distance(point, centre) - width / 2,
  gapBetween: (a, aWidth, b, bWidth) => distance(a, b) - (aWidth + bWidth) / 2,

  stepped: plus,
  shortened: (at, to, most) => (distance(at, to) > most ? towards(at, bearing(at, to), most) : to),
  goesStraight: true,
  turns: () => ({ first: 0, handle: 5, fine: 1, key: 15, long: 45 }),

  originNear: rounded,
  cornerNear: (point) => inSteps(point, 1),
  shiftNear: (by) => inSteps(by, 1),
  marginNear: (by) => inSteps(by, 1),
  blockBetween: (from, to, snaps) => boxOf([from, to].map((corner) => inSteps(corner, snaps ? 1 : 0))),
  lengthStep: (per) => 0.5 / per,
  // Wider than a square, so that a base need not fit exactly.
  doorWidth: 4,

  axes(per) {
    const axis = { first: 0, pitch: 1 / per, rim: 0 };
    return [axis, axis];
  },
  placeOf: ([x, y], per) => [x * per, y * per],
  sizeOf: ([width, height], per) => rounded([width * per, height * per]),
  hasWholeSize: false,

  traceGrid() {},
  traceRing: (path, centre, width, depth) => circle(path, centre, width / 2 + depth),
  tokenRadius: (width) => width / 2,
  needsPlinth: () => false,
  milestones: () => [],
  pinOffset: [0, 0],
  planting(size) {
    const spacing = CM_PER_SQUARE * size * 0.85;
    const [stray, least, most, lone] = [0.4, 0.6, 1.05, 2].map((share) => share * spacing);
    return { cells: squareCells(spacing), stray, least, most, lone };
  },
};

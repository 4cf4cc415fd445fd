// Hexes whose middles are one unit apart. A hex is named by its middle, and a model's `at` is one of its hexes.
// In rows, hex 0;0 touches the left and bottom edges and the odd rows are shifted right. Columns are rows mirrored in
// the diagonal, so the helpers here know only rows.
import { trace } from "../paint.js";
import { between, boxOf, distance, fine, minus, plus, towards } from "../shapes.js";
import { bordersOf, countedIn, gathered, MOST_LAID_OVER, outlineRound, wholeNumbers } from "./cells.js";

/** @import { Point } from "../shapes.js" */

/** From a hex's middle to its corners, and from one row to the next. */
const RADIUS = 1 / Math.sqrt(3);
const PITCH = Math.sqrt(3) / 2;
/** A hex's corners pull a wall's corner harder than its middle and the middles of its sides. */
const CORNER_PULL = 0.22;
/** A hex is on the map if its middle is this far inside. */
const EDGE_MARGIN = 0.25;
const SIXTHS = [0, 60, 120, 180, 240, 300];
/** @type {Point} */
const ORIGIN = [0, 0];

/** @type {(column: number, row: number) => Point} */
const rowMiddle = (column, row) => [0.5 + column + (row & 1) / 2, RADIUS + row * PITCH];

/** The column and row of the hex that holds a point. @type {(point: Point) => Point} */
function rowPlace(point) {
  /** @type {(row: number) => Point} */
  const nearestIn = (row) => [Math.floor(point[0] - (row & 1) / 2), row];
  const row = Math.floor((point[1] - RADIUS) / PITCH);
  const [below, above] = [nearestIn(row), nearestIn(row + 1)];
  return distance(point, rowMiddle(...below)) <= distance(point, rowMiddle(...above)) ? below : above;
}

/** The steps from hex to hex that a shift takes. @type {(by: Point) => number} */
const rowSteps = ([x, y]) => Math.max(Math.abs(y) / PITCH, Math.abs(x) + Math.abs(y) / PITCH / 2);

/** How far a point lies from a hex's middle, where all of its outline is half a unit away. @type {(by: Point) => number} */
const rowReach = ([x, y]) => Math.max(Math.abs(x), Math.abs(x) / 2 + Math.abs(y) * PITCH);

/** Up and down keep to the column, in a zigzag; the diagonal keys go straight. @type {(point: Point, step: Point) => Point} */
function rowShift(point, [right, up]) {
  if (right && up) return [right / 2, up * PITCH];
  const [column, row] = rowPlace(point);
  return minus(rowMiddle(column + right, row + up), rowMiddle(column, row));
}

/** @type {(points: Point[], to: Point) => Point} */
const nearest = (points, to) => points.reduce((a, b) => (distance(b, to) < distance(a, to) ? b : a));

/** @param {boolean} inColumns @returns {import("./index.js").Surface} */
function hexes(inColumns) {
  /** Between this layout and rows, either way. @type {<T>(pair: [T, T]) => [T, T]} */
  const flip = ([x, y]) => (inColumns ? [y, x] : [x, y]);
  const firstSide = inColumns ? 30 : 0;
  /** @type {(point: Point) => Point} */
  const cellAt = (point) => flip(rowMiddle(...rowPlace(flip(point))));
  /** @type {(a: Point, b: Point) => number} */
  const stepsBetween = (a, b) => rowSteps(flip(minus(a, b)));
  const home = flip(rowMiddle(0, 0));

  /** @type {import("./cells.js").Cells} */
  const cells = {
    cellAt,
    middleOf: (cell) => cell,
    corners: SIXTHS.map((way) => towards(ORIGIN, firstSide + way - 30, RADIUS)),
    neighbours: SIXTHS.map((way) => towards(ORIGIN, firstSide + way, 1)),
    span: 2 * RADIUS,
    middlesIn([west, south, east, north]) {
      const [[left, bottom], [right, top]] = [rowPlace(flip([west, south])), rowPlace(flip([east, north]))];
      return wholeNumbers(bottom - 1, top + 1)
        .flatMap((row) => wholeNumbers(left - 1, right + 1).map((column) => flip(rowMiddle(column, row))))
        .sort((a, b) => b[1] - a[1]);
    },
    shiftNear: (by) => minus(cellAt(plus(home, by)), home),
    // The drag goes from middle to middle, in any direction.
    lengthAcross: stepsBetween,
    laidOver(from, to, size) {
      const steps = Math.max(1, Math.round(stepsBetween(from, to) / size));
      return wholeNumbers(0, Math.min(steps, MOST_LAID_OVER)).map((step) => {
        const shift = cells.shiftNear(between(ORIGIN, minus(to, from), step / steps / size));
        return outlineRound(cells, between(from, plus(from, shift), size), size);
      });
    },
  };

  /** A base of even width is centred on a corner of the hex that it is `at`. @type {(width: number) => Point} */
  const offsetOf = (width) => (width % 2 ? ORIGIN : flip([0, RADIUS]));
  /** @type {Map<number, {middles: Point[], outline: Point[]}>} */
  const shapes = new Map();
  /** The hexes of a base and their outline, from its centre. @param {number} width */
  function shapeOf(width) {
    const known = shapes.get(width);
    if (known) return known;
    const centre = plus(home, offsetOf(width));
    const covered = cells.middlesIn(boxOf([centre], width / 2)).filter((hex) => stepsBetween(hex, centre) < width / 2);
    const [middles, outline] = [covered, bordersOf(cells, gathered(cells, covered))[0] ?? []].map((points) =>
      points.map((point) => minus(point, centre)),
    );
    shapes.set(width, { middles, outline });
    return { middles, outline };
  }
  /** @type {(centre: Point, width: number) => Point[]} */
  const middlesUnder = (centre, width) => shapeOf(width).middles.map((middle) => plus(centre, middle));
  /** @type {(point: Point) => Point[]} */
  const cornersRound = (point) => outlineRound(cells, cellAt(point));
  /** The middle of the hex, of one of its sides, or a corner. @type {(point: Point) => Point} */
  function originNear(point) {
    const middle = cellAt(point);
    const sides = cells.neighbours.map((step) => between(middle, plus(middle, step), 0.5));
    return nearest([middle, ...sides, ...cornersRound(point)], point);
  }

  return {
    ...countedIn(cells),

    centreOf: (at, width) => plus(at, offsetOf(width)),
    snapped: (centre, width) => cellAt(minus(centre, offsetOf(width))),
    footprint: (at, width) => middlesUnder(plus(at, offsetOf(width)), width),
    gapTo: (point, centre, width) =>
      Math.min(...middlesUnder(centre, width).map((middle) => rowReach(flip(minus(point, middle))))) - 0.5,
    gapBetween(a, aWidth, b, bWidth) {
      const others = middlesUnder(b, bWidth);
      const steps = middlesUnder(a, aWidth).map((own) => Math.min(...others.map((other) => stepsBetween(own, other))));
      return Math.round(Math.min(...steps)) - 1;
    },

    stepped: (at, step) => plus(at, flip(rowShift(flip(at), flip(step)))),
    shortened: (at, to, most) =>
      cellAt(between(at, to, Math.min(1, Math.max(1, Math.floor(most)) / stepsBetween(at, to)))),
    turns: ({ hex_facing }) =>
      hex_facing
        ? { first: firstSide, handle: 60, fine: 60, key: 60, long: 60 }
        : { first: 0, handle: 30, fine: 1, key: 30, long: 60 },

    originNear,
    cornerNear(point) {
      const corner = nearest(cornersRound(point), point);
      return fine(distance(corner, point) <= CORNER_PULL ? corner : originNear(point));
    },
    shiftNear: cells.shiftNear,
    blockBetween: (from, to) => boxOf([cellAt(from), cellAt(to)], 0.25),

    axes: () =>
      flip([
        { first: 0.5, pitch: 1, rim: 0.5 },
        { first: RADIUS, pitch: PITCH, rim: RADIUS / 2 },
      ]),
    placeOf: (point) => flip(rowPlace(flip(point))),
    sizeOf(size) {
      const [along, across] = minus(flip(size), plus(rowMiddle(0, 0), [EDGE_MARGIN, EDGE_MARGIN]));
      return flip([Math.floor(along) + 1, Math.floor(across / PITCH) + 1]);
    },

    traceGrid(path, box) {
      // Three sides of each hex: its neighbours have the other three.
      for (const middle of cells.middlesIn(box)) trace(path, outlineRound(cells, middle).slice(0, 4));
    },
    traceRing(path, centre, width, depth) {
      const { outline } = shapeOf(width + 2 * Math.ceil(depth - 1e-6));
      trace(
        path,
        outline.map((corner) => plus(centre, corner)),
        true,
      );
    },
    // A disc as wide as a larger base would lie over its neighbours' tokens.
    tokenRadius: (width) => (width > 1 ? (width * PITCH) / 2 - 0.12 : 0.44),
    needsPlinth: (width) => width > 1,
    pinOffset: [0.28, 0.28],
  };
}

export const HEX_ROWS = hexes(false);
export const HEX_COLUMNS = hexes(true);

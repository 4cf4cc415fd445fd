// Gathers the map's areas into regions: all the ground of one kind, as outlines to fill and stroke.
// Furniture is in none: each piece is drawn by itself.
import { surface } from "../bases.js";
import { trace } from "../paint.js";
import { bearing, between, boxOf, clamp, distance, isInside, isWithin, middleOf, towards } from "../shapes.js";
import { bordersOf, gathered, keyAt } from "../surfaces/cells.js";
import { squareCells } from "../surfaces/squares.js";

/** @typedef {import("../shapes.js").Point} Point */
/** @typedef {import("../../net/types.js").Area} Area */

/**
 * @typedef {object} Region
 * @property {string} kind
 * @property {number} level
 * @property {boolean} hidden
 * @property {Point[][]} loops Anticlockwise round ground and clockwise round holes, so that overlaps fill once.
 * @property {Point[][]} polygons
 * @property {Map<string, Point>} squares The middles of its cells.
 * @property {import("../shapes.js").Box} box
 */

/** @type {(polygon: Point[]) => Point[]} */
function anticlockwise(polygon) {
  const twiceArea = polygon.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = polygon[(i + 1) % polygon.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return twiceArea < 0 ? polygon.toReversed() : polygon;
}

/** @type {WeakMap<Area[], Region[]>} */
const made = new WeakMap();

/** @type {(areas: Area[]) => Region[]} */
export function regionsOf(areas) {
  const known = made.get(areas);
  if (known) return known;
  const { cells } = surface.peek();
  /** @type {Map<string, Omit<Region, "loops" | "box">>} */
  const groups = new Map();
  for (const { kind, level = 0, hidden = false, points, squares, piece } of areas) {
    if (piece) continue;
    const key = `${kind} ${level} ${hidden}`;
    const group = groups.get(key) ?? {
      kind,
      level,
      hidden,
      polygons: /** @type {Point[][]} */ ([]),
      squares: new Map(),
    };
    groups.set(key, group);
    if (points?.length) group.polygons.push(anticlockwise(points));
    for (const [cell, middle] of gathered(cells, squares ?? [])) group.squares.set(cell, middle);
  }
  const regions = [...groups.values()].map((group) => {
    const loops = [...group.polygons, ...bordersOf(cells, group.squares)];
    return { ...group, loops, box: boxOf(loops.flat()) };
  });
  made.set(areas, regions);
  return regions;
}

/** @type {(region: Region, point: Point) => boolean} */
export const covers = (region, point) =>
  isWithin(region.box, point) &&
  (region.squares.has(keyAt(surface.peek().cells, point)) ||
    region.polygons.some((polygon) => isInside(point, polygon)));

/** @type {(regions: Region[], point: Point) => number} */
export const levelAt = (regions, point) =>
  regions.findLast((region) => region.kind === "level" && covers(region, point))?.level ?? 0;

const MOST_RIPPLES_AN_EDGE = 200;

/** Unsettles a loop by a twentieth of a square or so, so that natural ground has no ruled edges.
 * @type {(loop: Point[], square: number) => Point[]} */
function roughened(loop, square) {
  return loop.flatMap((corner, i) => {
    const next = loop[(i + 1) % loop.length];
    const count = clamp(Math.round(distance(corner, next) / (square * 0.6)), 1, MOST_RIPPLES_AN_EDGE);
    return Array.from({ length: count }, (_, n) => {
      const [x, y] = between(corner, next, n / count);
      const [u, v] = [x / square, y / square];
      const stray = (Math.sin(u * 3.1 + v * 1.7) + Math.sin(u * 1.3 - v * 3.7)) * 0.045 * square;
      return towards([x, y], bearing(corner, next) + 90, stray);
    });
  });
}

/** The outline of a region: exact, or given a square's size, as nature would draw it. @type {(region: Region, square?: number) => Path2D} */
export function outlineOf({ loops }, square) {
  const path = new Path2D();
  for (const exact of loops) {
    if (!square) {
      trace(path, exact, true);
      continue;
    }
    const loop = roughened(exact, square);
    path.moveTo(...between(loop[loop.length - 1], loop[0], 0.5));
    for (const [i, corner] of loop.entries())
      path.quadraticCurveTo(...corner, ...between(corner, loop[(i + 1) % loop.length], 0.5));
    path.closePath();
  }
  return path;
}

/** The middles of the cells that lie in a region, and in or beside a box; the top ones first.
 * @type {(region: Region, cells: import("../surfaces/cells.js").Cells, box: import("../shapes.js").Box) => Point[]} */
export function spotsIn(region, cells, box) {
  const [left, bottom] = [0, 1].map((i) => Math.max(region.box[i], box[i] - cells.span));
  const [right, top] = [2, 3].map((i) => Math.min(region.box[i], box[i] + cells.span));
  return cells.middlesIn([left, bottom, right, top]).filter((spot) => covers(region, spot));
}

/** The spot for a loop's caption: the nearest to its middle of those that suit, preferring one with room round it.
 * @type {(region: Region, loop: Point[], square: number, suits?: (spot: Point) => boolean) => Point | undefined} */
export function heartOf(region, loop, square, suits = () => true) {
  const box = boxOf(loop);
  const middle = middleOf(box);
  /** @type {(spot: Point) => boolean} */
  const fits = (spot) => isInside(spot, loop) && covers(region, spot) && suits(spot);
  const spots = [
    middle,
    ...spotsIn(region, squareCells(square * Math.ceil(Math.max(box[2] - box[0], box[3] - box[1]) / square / 20)), box),
  ];
  spots.sort((a, b) => distance(a, middle) - distance(b, middle));
  return (
    spots.find((spot) => fits(spot) && [0, 90, 180, 270].every((way) => fits(towards(spot, way, square)))) ??
    spots.find(fits)
  );
}

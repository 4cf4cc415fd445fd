// Gathers the map's areas into regions: all the ground of one kind, as outlines to fill and stroke.
import { between, boxOf, distance, isInside, isWithin } from "../shapes.js";

/** @typedef {import("../shapes.js").Point} Point */
/** @typedef {import("../../net/types.js").Area} Area */

/**
 * @typedef {object} Region
 * @property {string} kind
 * @property {number} level
 * @property {boolean} hidden
 * @property {Point[][]} loops Anticlockwise round ground and clockwise round holes, so that overlaps fill once.
 * @property {Point[][]} polygons
 * @property {Map<string, Point>} squares
 * @property {import("../shapes.js").Box} box
 */

/** The borders of a set of squares. @type {(squares: Map<string, Point>) => Point[][]} */
function bordersOf(squares) {
  /** @type {Map<string, Point[]>} */
  const exits = new Map();
  for (const [x, y] of squares.values()) {
    /** @type {Point[]} */
    const corners = [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ];
    [
      [x, y - 1],
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
    ].forEach((neighbour, i) => {
      const from = String(corners[i]);
      if (!squares.has(String(neighbour))) exits.set(from, [...(exits.get(from) ?? []), corners[(i + 1) % 4]]);
    });
  }
  const loops = [];
  for (const ends of exits.values()) {
    const loop = [];
    for (let next = ends.pop(); next; next = exits.get(String(next))?.pop()) loop.push(next);
    if (loop.length) loops.push(loop);
  }
  return loops;
}

/** @type {(polygon: Point[]) => Point[]} */
function anticlockwise(polygon) {
  const twiceArea = polygon.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = polygon[(i + 1) % polygon.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return twiceArea < 0 ? polygon.toReversed() : polygon;
}

/** @type {WeakMap<Area[], Region[]>} */
const gathered = new WeakMap();

/** @type {(areas: Area[]) => Region[]} */
export function regionsOf(areas) {
  const known = gathered.get(areas);
  if (known) return known;
  /** @type {Map<string, Omit<Region, "loops" | "box">>} */
  const groups = new Map();
  for (const { kind, level = 0, hidden = false, points, squares } of areas) {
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
    for (const square of squares ?? []) group.squares.set(String(square), square);
  }
  const regions = [...groups.values()].map((group) => {
    const loops = [...group.polygons, ...bordersOf(group.squares)];
    return { ...group, loops, box: boxOf(loops.flat()) };
  });
  gathered.set(areas, regions);
  return regions;
}

/** @type {(region: Region, point: Point) => boolean} */
export const covers = (region, point) =>
  isWithin(region.box, point) &&
  (region.squares.has(String(point.map(Math.floor))) || region.polygons.some((polygon) => isInside(point, polygon)));

/** @type {(regions: Region[], point: Point) => number} */
export const levelAt = (regions, point) =>
  regions.findLast((region) => region.kind === "level" && covers(region, point))?.level ?? 0;

/** The outline of a region, its corners rounded by up to `radius`. @type {(region: Region, radius?: number) => Path2D} */
export function outlineOf({ loops }, radius = 0) {
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach((corner, i) => {
      const [entry, exit] = [loop.at(i - 1) ?? corner, loop[(i + 1) % loop.length]].map((other) =>
        between(corner, other, Math.min(0.5, radius / (distance(corner, other) || 1))),
      );
      if (i) path.lineTo(...entry);
      else path.moveTo(...entry);
      path.quadraticCurveTo(...corner, ...exit);
    });
    path.closePath();
  }
  return path;
}

/** The middles of the cells of a lattice that lie in a region and in a box, top row first.
 * @type {(region: Region, spacing: number, box: import("../shapes.js").Box) => Point[]} */
export function spotsIn(region, spacing, box) {
  const [left, bottom] = [0, 1].map((i) => Math.floor(Math.max(region.box[i], box[i] - spacing) / spacing));
  const [right, top] = [2, 3].map((i) => Math.floor(Math.min(region.box[i], box[i] + spacing) / spacing));
  const spots = [];
  for (let row = top; row >= bottom; row--) {
    for (let column = left; column <= right; column++) {
      /** @type {Point} */
      const spot = [(column + 0.5) * spacing, (row + 0.5) * spacing];
      if (covers(region, spot)) spots.push(spot);
    }
  }
  return spots;
}

/** A spot well inside a loop, for a caption. @type {(region: Region, loop: Point[], square: number) => Point | undefined} */
export function heartOf(region, loop, square) {
  const box = boxOf(loop);
  /** @type {Point} */
  const middle = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  if (covers(region, middle)) return middle;
  const inside = spotsIn(region, Math.max(square, (box[2] - box[0]) / 30), box).filter((spot) => isInside(spot, loop));
  return inside.sort((a, b) => distance(a, middle) - distance(b, middle))[0];
}

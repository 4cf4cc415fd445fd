/** What is under the pointer, and where a corner snaps to. The server closes whatever gaps remain. */

import { onGrid, squareSize } from "../../board/bases.js";
import { boxOf, distance, distanceToLine, isInside, isWithin, nearestOnSegment } from "../../board/shapes.js";
import { view } from "../../net/session.js";
import { NOTHING, snapping } from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */
/** @import { Box } from "../../board/shapes.js" */
/** @import { Area, Point, Wall } from "../../net/types.js" */
/** @import { Parts } from "./state.js" */

/** @type {(point: Point) => Point} */
export const fine = ([x, y]) => [Math.round(x * 1e4) / 1e4, Math.round(y * 1e4) / 1e4];

/** @type {(a: Point, b: Point) => Point[]} */
export const rectangle = (a, b) => [a, [b[0], a[1]], b, [a[0], b[1]]];

/** @template T @param {T[]} things @param {(thing: T) => number} measure @param {number} within */
function nearest(things, measure, within) {
  let best;
  for (const thing of things) {
    const length = measure(thing);
    if (length <= within) [best, within] = [thing, length];
  }
  return best;
}

/** @type {(points: Point[], at: Point, within: number) => Point | undefined} */
export const cornerNear = (points, at, within) => nearest(points, (point) => distance(point, at), within);

/** @type {(at: Point, within: number) => Wall | undefined} */
export const wallNear = (at, within) =>
  nearest(view.peek().map.walls, (wall) => distanceToLine(at, wall.points), within);

/** The nearest point of a line, and the index of its segment. @type {(points: Point[], at: Point) => {foot: Point, index: number}} */
export function footOn(points, at) {
  const feet = points.slice(1).map((point, index) => ({ foot: nearestOnSegment(at, points[index], point), index }));
  return nearest(feet, ({ foot }) => distance(foot, at), Infinity) ?? feet[0];
}

/** The step that corners snap to: half a square, or a cm. Alt, or the switch, turns it off. @param {Pointer} pointer */
export const stepFor = (pointer) => (!snapping.peek() || pointer.alt ? 0 : onGrid.peek() ? 0.5 : 1);

/** @type {(point: Point, step: number) => Point} */
export const inSteps = ([x, y], step) =>
  fine(step ? [Math.round(x / step) * step, Math.round(y / step) * step] : [x, y]);

/**
 * Where a corner goes: onto another wall's corner, else onto its side, else onto the grid.
 * @param {Pointer} pointer
 * @param {Point} [at]
 * @param {Set<string>} [ignored] The walls that are being dragged.
 * @returns {Point}
 */
export function snappedCorner(pointer, at = pointer.at, ignored) {
  if (pointer.alt) return fine(at);
  const reach = pointer.slop * (pointer.touch ? 1 : 2);
  const near = view
    .peek()
    .map.walls.filter((wall) => !ignored?.has(wall.id) && distanceToLine(at, wall.points) <= reach);
  const corner = cornerNear(
    near.flatMap((wall) => wall.points),
    at,
    reach,
  );
  if (corner) return corner;
  // Whole squares pull harder than halves, since most walls run along them.
  const step = stepFor(pointer);
  const whole = inSteps(at, onGrid.peek() ? 2 * step : step);
  const stepped = distance(whole, at) <= 0.7 * step ? whole : inSteps(at, step);
  return near.length ? fine(footOn(near[0].points, stepped).foot) : stepped;
}

/** An area's corners, and those of its squares. @type {(area: Area) => Point[]} */
function extentOf({ points = [], squares = [] }) {
  const side = squareSize.peek();
  return [...points, ...squares.flatMap(([x, y]) => rectangle([x * side, y * side], [(x + 1) * side, (y + 1) * side]))];
}

/** @type {(parts: Parts) => Box} */
export const boxAround = ({ walls, terrain, lights }) =>
  boxOf([...walls.flatMap((wall) => wall.points), ...terrain.flatMap(extentOf), ...lights.map((light) => light.at)]);

/** @type {(area: Area, at: Point) => boolean} */
function covers({ points = [], squares = [] }, at) {
  const [column, row] = at.map((length) => Math.floor(length / squareSize.peek()));
  return isInside(at, points) || squares.some(([x, y]) => x === column && y === row);
}

/** @type {(area: Area) => number} */
function sizeOf(area) {
  const [left, bottom, right, top] = boxOf(extentOf(area));
  return (right - left) * (top - bottom);
}

/** The one thing at a point: a light before a wall, and a wall before the smallest area. @type {(pointer: Pointer) => Parts} */
export function partAt({ at, slop }) {
  const { lights, terrain } = view.peek().map;
  const none = /** @type {Parts} */ (/** @type {unknown} */ (NOTHING));
  const light = nearest(lights, (one) => distance(one.at, at), slop * 2);
  if (light) return { ...none, lights: [light] };
  const wall = wallNear(at, slop * 1.5);
  if (wall) return { ...none, walls: [wall] };
  const area = nearest(
    terrain.filter((one) => covers(one, at)),
    sizeOf,
    Infinity,
  );
  return { ...none, terrain: area ? [area] : [] };
}

/** Everything that lies wholly in a box. @type {(box: Box) => Parts} */
export function partsIn(box) {
  const { walls, terrain, lights } = view.peek().map;
  const inside = (/** @type {Point} */ point) => isWithin(box, point);
  return {
    walls: walls.filter((wall) => wall.points.every(inside)),
    terrain: terrain.filter((area) => extentOf(area).every(inside)),
    lights: lights.filter((light) => inside(light.at)),
  };
}

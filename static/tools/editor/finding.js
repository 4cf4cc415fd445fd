/** What is under the pointer, and where a corner snaps to. The server closes whatever gaps remain. */

import { surface } from "../../board/bases.js";
import {
  bearing,
  boxOf,
  distance,
  distanceToLine,
  fine,
  isInside,
  isWithin,
  nearestOnSegment,
} from "../../board/shapes.js";
import { gathered, keyAt, outlineRound } from "../../board/surfaces/cells.js";
import { view } from "../../net/session.js";
import { NO_PARTS, snapping } from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */
/** @import { Box } from "../../board/shapes.js" */
/** @import { Area, Point, Wall } from "../../net/types.js" */
/** @import { Parts } from "./state.js" */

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

/** Alt, or the switch, turns snapping off. @param {Pointer} pointer */
export const snaps = (pointer) => snapping.peek() && !pointer.alt;

/** @type {(pointer: Pointer, at: Point) => Point} */
export const onTheGrid = (pointer, at) => (snaps(pointer) ? surface.peek().cornerNear(at) : fine(at));

/** Where a base that is some squares wide would have its centre. @type {(at: Point, squares: number) => Point} */
export function middleNear(at, squares) {
  const { centreOf, snapped } = surface.peek();
  return centreOf(snapped(at, squares), squares);
}

/** Degrees from one neighbouring cell to the next. */
export const turnStep = () => 360 / surface.peek().cells.neighbours.length;

/** The way from a spot to a pointer that has been dragged off it, or else `usual`, in steps from a neighbouring cell.
 * @type {(pointer: Pointer, from: Point, usual: number, step?: number) => number} */
export function draggedFacing(pointer, from, usual, step = turnStep()) {
  const { cells, square } = surface.peek();
  const wanted = distance(from, pointer.at) > square / 2 ? bearing(from, pointer.at) : usual;
  const first = bearing([0, 0], cells.neighbours[0]);
  return (first + Math.round((wanted - first) / step) * step) % 360;
}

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
  const stepped = onTheGrid(pointer, at);
  return near.length ? fine(footOn(near[0].points, stepped).foot) : stepped;
}

/** An area's corners, and those of its squares. @type {(area: Area) => Point[]} */
function extentOf({ points = [], squares = [] }) {
  const { cells } = surface.peek();
  return [...points, ...squares.flatMap((cell) => outlineRound(cells, cells.middleOf(cell)))];
}

/** @type {(parts: Parts) => Box} */
export const boxAround = ({ walls, terrain, lights, exits }) =>
  boxOf([
    ...walls.flatMap((wall) => wall.points),
    ...terrain.flatMap(extentOf),
    ...[...lights, ...exits].map(({ at }) => at),
  ]);

/** @type {(area: Area, at: Point) => boolean} */
function covers({ points = [], squares = [] }, at) {
  const { cells } = surface.peek();
  return isInside(at, points) || gathered(cells, squares).has(keyAt(cells, at));
}

/** @type {(area: Area) => number} */
function sizeOf(area) {
  const [left, bottom, right, top] = boxOf(extentOf(area));
  return (right - left) * (top - bottom);
}

/** The one thing at a point: a light, or else a wall, an exit, a piece of furniture or the smallest area. @type {(pointer: Pointer) => Parts} */
export function partAt({ at, slop }) {
  const { lights, terrain, exits } = view.peek().map;
  const exit = nearest(exits, (one) => distance(one.at, at), surface.peek().square * 0.6);
  // A light in the middle of the stairs leaves their rim to be picked.
  const light = nearest(lights, (one) => distance(one.at, at), exit ? slop : slop * 2);
  if (light) return { ...NO_PARTS, lights: [light] };
  const wall = wallNear(at, slop * 1.5);
  if (wall) return { ...NO_PARTS, walls: [wall] };
  if (exit) return { ...NO_PARTS, exits: [exit] };
  const area = nearest(
    terrain.filter((one) => covers(one, at)),
    (one) => (one.piece ? 0 : sizeOf(one)),
    Infinity,
  );
  return { ...NO_PARTS, terrain: area ? [area] : [] };
}

/** Everything that lies wholly in a box. @type {(box: Box) => Parts} */
export function partsIn(box) {
  const { walls, terrain, lights, exits } = view.peek().map;
  const inside = (/** @type {Point} */ point) => isWithin(box, point);
  return {
    walls: walls.filter((wall) => wall.points.every(inside)),
    terrain: terrain.filter((area) => extentOf(area).every(inside)),
    lights: lights.filter((light) => inside(light.at)),
    exits: exits.filter((exit) => inside(exit.at)),
  };
}

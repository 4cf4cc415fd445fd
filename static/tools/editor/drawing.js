/** Drawing new walls, terrain and lights. */

import { squareSize, surface } from "../../board/bases.js";
import { between, clamp, distance, fine, rectangle } from "../../board/shapes.js";
import { send, view } from "../../net/session.js";
import { save } from "./changes.js";
import { footOn, middleNear, onTheGrid, snappedCorner, snaps, wallNear } from "./finding.js";
import {
  brushSquares,
  corners,
  draft,
  dropDraft,
  erasing,
  floor,
  isOpening,
  lamp,
  mode,
  NO_PARTS,
  paint,
  terrainShape,
  wallKind,
  wallShape,
} from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */
/** @import { Json, Point, Wall } from "../../net/types.js" */

const MOST_STROKE_POINTS = 1000;

export const drawsOpenings = () => isOpening(wallKind.value);
/** A picture shows its own floors. */
export const laysFloors = () => wallKind.value === "wall" && !view.value.map.picture;
export const brushWidth = () => brushSquares.value * squareSize.value;

/** Keeps the draft on the board until the server has answered, unless another has been begun. @param {Promise<unknown>} saving */
export async function whileSaving(saving) {
  const shown = draft.peek();
  corners.value = [];
  await saving;
  if (draft.peek() === shown) draft.value = {};
}

/** @param {Point[]} points */
function saveWall(points) {
  draft.value = { line: points };
  if (points.some((point) => distance(point, points[0]) > 0))
    whileSaving(
      save({ walls: [{ kind: wallKind.peek(), points }], floor: (!view.peek().map.picture && floor.peek()) || null }),
    );
  else dropDraft();
}

/** @param {Json} shape @param {Json} [brush] */
function saveTerrain(shape, brush = {}) {
  const { level, ...fields } = paint.peek();
  const area = erasing.peek() ? shape : { ...fields, level: fields.kind === "level" ? level : 0, ...shape };
  const only = erasing.peek() === "kind" ? { only: fields.kind } : {};
  whileSaving(send({ type: erasing.peek() ? "erase" : "paint", area, ...brush, ...only }));
}

/** Saves the wall or polygon that was clicked corner by corner. @returns {boolean} Whether one was begun. */
export function finishShape() {
  const points = corners.peek();
  if (mode.peek() === "wall" && points.length > 1) saveWall(points);
  else if (points.length > 2) saveTerrain({ points });
  else dropDraft();
  return points.length > 0;
}

/** A click on the last corner ends the shape, and one on the first closes it. @param {Pointer} pointer @param {Point} corner */
function addCorner(pointer, corner) {
  const points = corners.peek();
  const hits = (/** @type {Point} */ point) =>
    Math.min(distance(point, corner), distance(point, pointer.at)) <= pointer.slop;
  const closes = points.length > 2 && hits(points[0]);
  if (closes && mode.peek() === "wall") corners.value = [...points, points[0]];
  if (closes || (points.length && hits(points[points.length - 1]))) finishShape();
  else corners.value = [...points, corner];
}

/** A door's width of a wall, about the pointer. @type {(wall: Wall, pointer: Pointer) => Point[]} */
function openingIn(wall, pointer) {
  const { foot, index } = footOn(wall.points, pointer.at);
  const [a, b] = wall.points.slice(index, index + 2);
  const middle = snaps(pointer) ? footOn([a, b], middleNear(pointer.at, 1)).foot : foot;
  const half = Math.min(1, surface.peek().doorWidth / distance(a, b)) / 2;
  const share = clamp(distance(a, middle) / distance(a, b), half, 1 - half);
  return [fine(between(a, b, share - half)), fine(between(a, b, share + half))];
}

/** @type {(pointer: Pointer) => Point[] | undefined} */
function openingAt(pointer) {
  const wall = drawsOpenings() && !corners.peek().length ? wallNear(pointer.at, pointer.slop * 2) : undefined;
  return wall && !isOpening(wall.kind) ? openingIn(wall, pointer) : undefined;
}

/** @type {(pointer: Pointer) => Point[]} */
function draggedWall(pointer) {
  const [from, to] = [snappedCorner(pointer, pointer.start), snappedCorner(pointer)];
  return wallShape.peek() === "room" && !drawsOpenings() ? [...rectangle(from, to), from] : [from, to];
}

export const drawingWalls = {
  /** @param {Pointer} pointer */
  hover(pointer) {
    const line = openingAt(pointer);
    draft.value = line ? { line } : { tip: snappedCorner(pointer) };
  },
  /** Between corners, a drag moves the camera. */
  down: () => !corners.peek().length,
  /** @param {Pointer} pointer */
  move(pointer) {
    draft.value = { line: draggedWall(pointer), tip: snappedCorner(pointer) };
  },
  /** @param {Pointer} pointer */
  up: (pointer) => (pointer.moved ? saveWall(draggedWall(pointer)) : drawingWalls.tap(pointer)),
  /** @param {Pointer} pointer */
  tap(pointer) {
    const opening = openingAt(pointer);
    if (opening) return saveWall(opening);
    addCorner(pointer, snappedCorner(pointer));
    const points = corners.peek();
    if (points.length !== 2) return;
    if (drawsOpenings()) finishShape();
    else if (wallShape.peek() === "room") saveWall([...rectangle(points[0], points[1]), points[0]]);
  },
};

/** On a grid the brush sits on whole cells. @type {(at: Point) => Point} */
const brushAt = (at) => middleNear(at, brushSquares.peek());

/** On a grid, every cell that the drag has touched. @type {(pointer: Pointer) => Point[]} */
function draggedRectangle(pointer) {
  const [left, bottom, right, top] = surface.peek().blockBetween(pointer.start, pointer.at, snaps(pointer));
  return rectangle([left, bottom], [right, top]);
}

export const paintingTerrain = {
  /** @param {Pointer} pointer */
  hover(pointer) {
    if (terrainShape.peek() === "room") return;
    draft.value = terrainShape.peek() === "brush" ? { brush: brushAt(pointer.at) } : { tip: snappedCorner(pointer) };
  },
  /** @param {Pointer} pointer */
  down(pointer) {
    if (terrainShape.peek() === "brush") draft.value = { stroke: [brushAt(pointer.at)] };
    return ["brush", "rectangle"].includes(terrainShape.peek());
  },
  /** @param {Pointer} pointer */
  move(pointer) {
    const [{ stroke }, point] = [draft.peek(), brushAt(pointer.at)];
    if (terrainShape.peek() === "rectangle") draft.value = { outline: draggedRectangle(pointer) };
    else if (
      stroke &&
      stroke.length < MOST_STROKE_POINTS &&
      distance(stroke[stroke.length - 1], point) > brushWidth() / 10
    ) {
      draft.value = { stroke: [...stroke, point] };
    }
  },
  /** @param {Pointer} pointer */
  up(pointer) {
    const [{ stroke }, points] = [draft.peek(), draggedRectangle(pointer)];
    if (stroke) saveTerrain({}, { stroke, width: brushWidth() });
    else if (distance(points[0], points[2]) > 0) saveTerrain({ points });
    else dropDraft();
  },
  /** @param {Pointer} pointer */
  tap(pointer) {
    if (terrainShape.peek() === "room") saveTerrain({}, { room: fine(pointer.at) });
    else addCorner(pointer, snappedCorner(pointer));
  },
};

/** A click gives the usual range, and a drag the distance dragged. @type {(pointer: Pointer) => import("./state.js").Shapes} */
function lightFor(pointer) {
  const range = pointer.moved ? distance(pointer.start, pointer.at) : lamp.peek().range * squareSize.peek();
  const light = { ...lamp.peek(), at: onTheGrid(pointer, pointer.start), range: Math.round(range * 10) / 10 };
  return { ...NO_PARTS, lights: [light] };
}

export const placingLights = {
  down: () => true,
  /** @param {Pointer} pointer */
  move(pointer) {
    draft.value = { parts: lightFor(pointer) };
  },
  /** @param {Pointer} pointer */
  up: (pointer) => whileSaving(save(lightFor(pointer))),
};

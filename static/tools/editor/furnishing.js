/** Placing furniture, and turning it. */

import { surface } from "../../board/bases.js";
import { bearing, distance, fine, towards } from "../../board/shapes.js";
import { cornersOf } from "../../board/terrain/furniture.js";
import { PIECES } from "../../board/terrain/furniture-names.js";
import { save } from "./changes.js";
import { whileSaving } from "./drawing.js";
import { draggedFacing, middleNear, partAt, snaps, turnStep } from "./finding.js";
import { chosen, chosenIds, draft, furniture, mode, NOTHING, snapping } from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */
/** @import { Area, Point } from "../../net/types.js" */

const FREE_TURN_DEGREES = 15;

/** Snapped, a long piece covers whole cells. @param {boolean} isSnapped */
const pieceTurnStep = (isSnapped) => (isSnapped ? turnStep() : FREE_TURN_DEGREES);

/** @type {(points: Point[], pivot: Point, degrees: number) => Point[]} */
const turnedAbout = (points, pivot, degrees) =>
  points.map((point) => fine(towards(pivot, bearing(pivot, point) + degrees, distance(pivot, point))));

/** It stands at `from`, and points at a pointer that has been dragged away. @type {(pointer: Pointer, from: Point) => Area} */
function pieceAt(pointer, from) {
  const [{ square }, { piece, degrees }] = [surface.peek(), furniture.peek()];
  const at = snaps(pointer) ? middleNear(from, 1) : from;
  const facing = draggedFacing(pointer, from, degrees, pieceTurnStep(snaps(pointer)));
  const points = turnedAbout(cornersOf(piece, at, square), at, facing);
  return /** @type {Area} */ ({ id: "", piece, kind: PIECES[piece].kind, points });
}

/** @type {Pointer | undefined} */
let hovering;

/** @param {Pointer} pointer */
const pieceUnder = (pointer) => partAt({ ...pointer, slop: 0 }).terrain.find((area) => area.piece);

/** A click on a piece that stands there selects it, so that a double tap places only one. */
export const furnishing = {
  /** @param {Pointer} pointer */
  hover(pointer) {
    hovering = pointer;
    draft.value = pieceUnder(pointer) ? {} : { piece: pieceAt(pointer, pointer.at) };
  },
  down: () => true,
  /** @param {Pointer} pointer */
  move(pointer) {
    draft.value = { piece: pieceAt(pointer, pointer.start) };
  },
  /** @param {Pointer} pointer */
  up(pointer) {
    const standing = !pointer.moved && pieceUnder(pointer);
    if (standing) {
      chosenIds.value = { ...NOTHING, terrain: [standing.id] };
      mode.value = "select";
      return;
    }
    const piece = pieceAt(pointer, pointer.start);
    draft.value = { piece };
    whileSaving(save({ terrain: [piece] }));
  },
};

/** About the middle of its first square, which so stays on its cell. @type {(area: Area, degrees: number) => Area} */
function turnedPiece(area, degrees) {
  const [corner, front, , side] = area.points;
  const half = Math.min(distance(corner, front), distance(corner, side)) / 2;
  const pivot = towards(towards(corner, bearing(corner, front), half), bearing(corner, side), half);
  return { ...area, points: turnedAbout(area.points, pivot, degrees) };
}

/** Turns the piece in hand, or else the selected ones, clockwise. @returns {boolean} Whether there was any. */
export function turnFurniture() {
  const degrees = -pieceTurnStep(snapping.peek());
  if (mode.peek() === "furniture") {
    furniture.value = { ...furniture.peek(), degrees: furniture.peek().degrees + degrees };
    if (hovering && draft.peek().piece) furnishing.hover(hovering);
    return true;
  }
  const pieces = mode.peek() === "select" ? chosen.peek().terrain.filter((area) => area.piece) : [];
  if (pieces.length) save({ terrain: pieces.map((area) => turnedPiece(area, degrees)) });
  return pieces.length > 0;
}

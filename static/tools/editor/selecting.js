/** Selecting parts of the map, and dragging them or their corners. */

import { surface } from "../../board/bases.js";
import { between, boxOf, distance, minus, plus, rectangle } from "../../board/shapes.js";
import { view } from "../../net/session.js";
import { move, save, shifted, split } from "./changes.js";
import { cornerNear, middleNear, partAt, partsIn, snappedCorner, snaps, wallNear } from "./finding.js";
import {
  chosen,
  chosenIds,
  countOf,
  draft,
  dropDraft,
  FAMILIES,
  idsOf,
  isOpening,
  mode,
  NO_PARTS,
  NOTHING,
} from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */
/** @import { Point } from "../../net/types.js" */
/** @import { Ids, Parts } from "./state.js" */

/** With more corners than this selected, handles would hide the map. */
const MOST_HANDLES = 400;

/** The corners that can be dragged, and for a lone outline the midpoints that add one. @param {Parts} parts */
export function handlesOf({ walls, terrain }) {
  const lines = [
    ...walls.map((wall) => wall.points),
    ...terrain.map((area) => (area.piece ? [] : (area.points ?? []))),
  ];
  const corners = lines.flat();
  if (corners.length > MOST_HANDLES) return { corners: [], middles: [] };
  const ring =
    lines.length === 1 && !isOpening(walls[0]?.kind) ? [...corners, ...corners.slice(0, terrain.length)] : [];
  // A lone segment is more often moved than bent, so it has no midpoint to get in the way.
  return { corners, middles: ring.length > 2 ? ring.slice(1).map((point, i) => between(ring[i], point, 0.5)) : [] };
}

/** @typedef {(pointer: Pointer) => Parts} Dragging The parts as a pointer would leave them. */

/** Walls and floors that meet at the corner follow it, so that no gap opens. @type {(corner: Point, parts: Parts) => Dragging} */
function draggingCorner(corner, parts) {
  const isCorner = (/** @type {Point} */ point) => distance(point, corner) < 1e-6;
  const own = new Set(parts.walls.map(({ id }) => id));
  const joined = view.peek().map.walls.filter((wall) => own.size && !own.has(wall.id) && wall.points.some(isCorner));
  const walls = [...parts.walls.filter((wall) => wall.points.some(isCorner)), ...joined];
  const floors = view.peek().map.terrain.filter(({ kind }) => walls.length && /^floor(_|$)/.test(kind));
  const areas = new Map([...floors, ...parts.terrain].map((area) => [area.id, area]));
  const terrain = [...areas.values()].filter((area) => !area.piece && area.points?.some(isCorner));
  const ignored = new Set(walls.map(({ id }) => id));
  return (pointer) => {
    const to = snappedCorner(pointer, pointer.at, ignored);
    const moved = (/** @type {any} */ part) => ({
      ...part,
      points: part.points.map((/** @type {Point} */ p) => (isCorner(p) ? to : p)),
    });
    return { ...NO_PARTS, walls: walls.map(moved), terrain: terrain.map(moved) };
  };
}

/** @type {(parts: Parts) => Dragging} */
function draggingWhole(parts) {
  const inSquares = parts.terrain.some((area) => area.squares?.length);
  const { cells, shiftNear } = surface.peek();
  return (pointer) => {
    const by = minus(pointer.at, pointer.start);
    if (!inSquares && snaps(pointer) && (parts.exits.length || parts.terrain.some((area) => area.piece))) {
      // Half a step would leave furniture and exits between the cells.
      const from = middleNear(pointer.start, 1);
      return shifted(parts, minus(middleNear(plus(from, by), 1), from));
    }
    return shifted(parts, inSquares ? cells.shiftNear(by) : snaps(pointer) ? shiftNear(by) : by);
  };
}

/** @type {(pointer: Pointer) => Dragging | undefined} */
function draggingHandle({ at, slop }) {
  const parts = chosen.peek();
  const { corners, middles } = handlesOf(parts);
  const handle = cornerNear([...middles, ...corners], at, slop * 1.5);
  if (!handle) return undefined;
  if (!middles.includes(handle)) return draggingCorner(handle, parts);
  const after = middles.indexOf(handle) + 1;
  const bent = (/** @type {any} */ part) => ({
    ...part,
    points: [...part.points.slice(0, after), handle, ...part.points.slice(after)],
  });
  return draggingCorner(handle, { ...NO_PARTS, walls: parts.walls.map(bent), terrain: parts.terrain.map(bent) });
}

/** @type {(some: Ids) => boolean} */
const isChosen = (some) =>
  FAMILIES.every((family) => some[family].every((id) => chosenIds.peek()[family].includes(id)));

/** @type {(some: Ids, on: boolean) => Ids} */
function toggled(some, on) {
  const sets = FAMILIES.map((family) => {
    const named = new Set(some[family]);
    return [family, [...chosenIds.peek()[family].filter((id) => !named.has(id)), ...(on ? named : [])]];
  });
  return Object.fromEntries(sets);
}

/** @type {Dragging | undefined} */
let dragging;
/** The selection, while it is dragged whole. @type {Parts | undefined} */
let lifted;

export const selecting = {
  /** @param {Pointer} pointer */
  down(pointer) {
    lifted = undefined;
    dragging = pointer.shift ? undefined : draggingHandle(pointer);
    const part = partAt(pointer);
    const [hit, isGround] = [idsOf(part), part.terrain.some((area) => !area.piece)];
    // Terrain often covers the whole map, so it is dragged only once it is selected.
    if (dragging || pointer.shift || !countOf(hit) || (isGround && !isChosen(hit))) return;
    if (!isChosen(hit)) chosenIds.value = hit;
    lifted = chosen.peek();
    dragging = draggingWhole(lifted);
  },
  /** @param {Pointer} pointer */
  move(pointer) {
    draft.value = dragging ? { parts: dragging(pointer) } : { outline: rectangle(pointer.start, pointer.at) };
  },
  /** @param {Pointer} pointer */
  async up(pointer) {
    const shown = draft.peek();
    if (pointer.moved && dragging) await (lifted ? move(lifted, dragging(pointer)) : save(dragging(pointer)));
    else {
      const hit = idsOf(pointer.moved ? partsIn(boxOf([pointer.start, pointer.at])) : partAt(pointer));
      chosenIds.value = pointer.shift ? toggled(hit, pointer.moved || !isChosen(hit)) : hit;
    }
    if (draft.peek() === shown) dropDraft();
  },
};

export const splitting = {
  /** @param {Pointer} pointer */
  hover(pointer) {
    draft.value = wallNear(pointer.at, pointer.slop * 2) ? { tip: snappedCorner(pointer) } : {};
  },
  /** @param {Pointer} pointer */
  async tap(pointer) {
    const wall = wallNear(pointer.at, pointer.slop * 2);
    const halves = wall && (await split(wall, snappedCorner(pointer)));
    if (!halves) return;
    chosenIds.value = { ...NOTHING, walls: halves.walls.slice(1) };
    mode.value = "select";
    dropDraft();
  },
};

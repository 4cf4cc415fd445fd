/** What the map editor is doing in this browser. Nothing here is on the map until a command has saved it. */

import { computed, signal } from "@preact/signals";
import { onTheWay, view } from "../../net/session.js";
import { activeTool, compact, openPanel, preference } from "../../state.js";

/** @import { Area, CommandOf, ExitView, Json, Light, Point, Wall } from "../../net/types.js" */
/** @typedef {"select" | "wall" | "terrain" | "furniture" | "light" | "exit" | "split"} Mode */
/** @typedef {{walls: Wall[], terrain: Area[], lights: Light[], exits: ExitView[]}} Parts Some of a map's parts. */
/** @typedef {Omit<Parts, "lights"> & {lights: Omit<Light, "id">[]}} Shapes Parts to draw, saved or not. */
/** @typedef {{walls: string[], terrain: string[], lights: string[], exits: string[]}} Ids */

/** @type {Ids} */
export const NOTHING = { walls: [], terrain: [], lights: [], exits: [] };
/** @type {Parts} */
export const NO_PARTS = { walls: [], terrain: [], lights: [], exits: [] };
export const FAMILIES = /** @type {const} */ (["walls", "terrain", "lights", "exits"]);

export const mode = signal(/** @type {Mode} */ ("select"));
export const snapping = preference("editor.snap", true);

export const wallKind = signal(/** @type {Wall["kind"]} */ ("wall"));
export const wallShape = signal(/** @type {"line" | "room"} */ ("line"));

/** What a room gets once its walls close, if anything. */
export const floor = preference(
  "editor.floor",
  /** @type {NonNullable<CommandOf<"edit_map">["floor"]> | ""} */ ("floor"),
);

/** The next piece of furniture, and the way that it points. */
export const furniture = signal({ piece: /** @type {NonNullable<Area["piece"]>} */ ("table"), degrees: 0 });

/** The fields that painted terrain gets. */
export const paint = signal(
  /** @type {Json} */ ({ kind: "difficult", level: 1, penalty: null, hazard: null, hidden: false }),
);
export const terrainShape = signal(/** @type {"brush" | "rectangle" | "polygon" | "room"} */ ("brush"));
/** Whether strokes rub out instead: every kind, or only the chosen one. */
export const erasing = signal(/** @type {"" | "all" | "kind"} */ (""));
export const brushSquares = signal(1);

/** The next light. Its range is in squares. */
export const lamp = signal({ range: 4, colour: "#ffd9a0", intensity: 1 });

export const exitKind = signal(/** @type {ExitView["kind"]} */ ("down"));

export const chosenIds = signal(NOTHING);
const map = computed(() => view.value.map);

/** The selected parts that are still on the map, with the edits that are on their way, so that the next builds on them. */
export const chosen = computed(() => {
  const edits = onTheWay.value.filter(({ command }) => command.type === "edit_map");
  /** @type {(family: keyof Parts) => any[]} */
  const among = (family) => {
    const wanted = new Set(chosenIds.value[family]);
    if (!wanted.size) return [];
    const edited = new Map(
      edits.flatMap(({ command }) => /** @type {Json[]} */ (command[family] ?? [])).map((part) => [part.id, part]),
    );
    return map.value[family].filter(({ id }) => wanted.has(id)).map((part) => edited.get(part.id) ?? part);
  };
  return /** @type {Parts} */ (Object.fromEntries(FAMILIES.map((family) => [family, among(family)])));
});

/** The corners that have been clicked so far, of a wall or a polygon. */
export const corners = signal(/** @type {Point[]} */ ([]));

/**
 * What the pointer would make if it were let go now.
 * @typedef {object} Draft
 * @property {Point} [tip] Where the next corner would go.
 * @property {Point} [brush] Where the brush would come down.
 * @property {Area} [piece] Where the furniture would stand.
 * @property {Point[]} [line]
 * @property {Point[]} [outline]
 * @property {Point[]} [stroke]
 * @property {Shapes} [parts] The selection where it is being dragged to, or a new light or exit.
 */
export const draft = signal(/** @type {Draft} */ ({}));

/** Doors and windows are cut into other walls. @param {string | undefined} kind */
export const isOpening = (kind) => kind === "door" || kind === "window";

/** @type {(parts: Parts | Ids) => number} */
export const countOf = (parts) => FAMILIES.reduce((sum, family) => sum + parts[family].length, 0);

/** @type {(parts: Parts) => Ids} */
export const idsOf = ({ walls, terrain, lights, exits }) => ({
  walls: walls.map(({ id }) => id),
  terrain: terrain.map(({ id }) => id),
  lights: lights.map(({ id }) => id),
  exits: exits.map(({ id }) => id),
});

/** Forgets a shape that was begun. @returns {boolean} Whether there was one. */
export function dropDraft() {
  const { tip, brush, piece, ...shapes } = draft.peek();
  const begun = corners.peek().length > 0 || Object.keys(shapes).length > 0;
  corners.value = [];
  draft.value = {};
  return begun;
}

/** In a narrower window, the Map panel and the editor's card would leave only a strip of the map between them. */
const ROOM_FOR_BOTH_PX = 1400;

/** Takes a tool in hand, and clears the board for it where room is short. @param {string} tool */
export function takeUp(tool) {
  activeTool.value = tool;
  const isCrowded = tool === "editor" && openPanel.peek() === "map" && innerWidth < ROOM_FOR_BOTH_PX;
  if (compact.peek() || isCrowded) openPanel.value = null;
}

/** @param {Mode} next */
export function edit(next) {
  dropDraft();
  mode.value = next;
  takeUp("editor");
}

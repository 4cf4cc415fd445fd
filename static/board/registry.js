// What the board draws and what a press on it does. Features add their layers and tools here.
import { signal } from "@preact/signals";
import { boot } from "../net/boot.js";
import { activeTool } from "../state.js";
import { addShortcut } from "../ui/shortcuts.js";

/** @typedef {import("./shapes.js").Point} Point */

/**
 * What a layer is handed. The context comes in map units with y up, and is restored afterwards.
 * @typedef {object} Scene
 * @property {import("../net/types.js").View} view
 * @property {import("../net/types.js").View["map"]} map
 * @property {import("./surfaces/index.js").Surface} surface
 * @property {number} square One square in map units: 1 on a grid, 2.5 on the open table.
 * @property {number} px One CSS pixel in map units (more on a large shared screen), for widths that do not zoom.
 * @property {import("./shapes.js").Box} bounds The part of the map that is being painted.
 * @property {number} now Milliseconds, on the clock of `performance.now`.
 * @property {() => void} animate Asks for one more frame.
 */

/**
 * A layer is drawn again when the view or a signal that `draw` read has changed, and when the camera has come to rest.
 * Most share a canvas as big as the window, so they must read nothing that changes during a drag or an animation.
 * @typedef {object} Layer
 * @property {string} id
 * @property {number} z Low is below: map 0-99, hints 100-199, bases 200, paths and talk 300-399, handles from 400.
 * @property {boolean} [still] Part of the cached map, below all other layers: follows `map` and its own signals only.
 * @property {() => Point[]} [extent] For a layer that changes often: the points that it draws at or near. It then has
 *   a small canvas of its own, which is far cheaper to repaint, above the one that it would have shared.
 * @property {number} [margin] How far beyond those points it draws, in CSS pixels; by default, room for a label.
 * @property {(ctx: CanvasRenderingContext2D, scene: Scene) => void} draw
 */

/**
 * The mouse, a finger or the keyboard's cursor.
 * @typedef {object} Pointer
 * @property {Point} at In map units, not snapped.
 * @property {Point} start Where the press began.
 * @property {boolean} moved False while the press is still a click or a tap.
 * @property {number} slop How near counts as a hit, in map units; more for a finger.
 * @property {boolean} touch
 * @property {boolean} shift
 * @property {boolean} alt
 */

/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {string} icon The name of an icon.
 * @property {string} [key] The letter that picks it.
 * @property {string[]} [roles] Who has it; the GM and the players if left out.
 * @property {number} [order] Its place in the tool bar.
 * @property {boolean} [unlisted] It has no button in the tool bar: a panel takes it up.
 * @property {string} [cursor] A CSS cursor.
 * @property {import("preact").ComponentType} [options] Shown beside the tool bar while the tool is active.
 * @property {(pointer: Pointer) => unknown} [down] Returns false to leave the drag to the camera; `tap` still comes.
 * @property {(pointer: Pointer) => void} [move] While pressed.
 * @property {(pointer: Pointer) => void} [up]
 * @property {(pointer: Pointer) => void} [tap] A press that did not move, if `down` is missing or left it.
 * @property {(pointer: Pointer) => void} [hover]
 * @property {(pointer: Pointer) => unknown} [secondary] A right click; returns true if it was used.
 * @property {(pointer: Pointer) => unknown} [rest] A finger that has stayed still; returns true if it opened a menu.
 * @property {(event: KeyboardEvent) => unknown} [keydown] Returns true if the key was used.
 * @property {() => unknown} [cancel] Escape, a second finger or another tool. Returns true if something was dropped.
 */

/** A replay and a shared screen have no tools: their board only pans and zooms. */
export const onlyWatching = boot.page === "replay" || boot.role === "screen";

export const layers = signal(/** @type {Layer[]} */ ([]));
export const tools = signal(/** @type {Tool[]} */ ([]));

/** @param {Layer} layer */
export function addLayer(layer) {
  layers.value = [...layers.peek(), layer].sort((a, b) => a.z - b.z);
}

/** @param {Tool} tool */
export function addTool(tool) {
  if (!(tool.roles ?? ["gm", "player"]).includes(boot.role) || onlyWatching) return;
  if (tool.key) addShortcut({ keys: tool.key, label: tool.label, run: () => (activeTool.value = tool.id) });
  tools.value = [...tools.peek(), tool].sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
}

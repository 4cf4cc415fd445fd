// The board by keyboard. The tool in hand hears a key first; failing that, the arrows move a cursor that stands in
// for the mouse, so that every tool can be worked without one.
import { signal } from "@preact/signals";
import { activeTool, selectedModel, selection } from "../state.js";
import { isTyping } from "../ui/index.js";
import { centreOf, snapped, surface } from "./bases.js";
import { bringIntoView, camera, panBy } from "./camera.js";
import { held } from "./drag.js";
import { currentTool, hover, offerPress, pointerAt, release } from "./input.js";
import { circle, INK, outlined, trace, upright } from "./paint.js";
import { addLayer } from "./registry.js";
import { distance } from "./shapes.js";

/** @import { Model, Point } from "../net/types.js" */

/** @type {Record<string, Point>} The four corner keys of a number pad go diagonally. */
const WAYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-1, 1],
  PageUp: [1, 1],
  End: [-1, -1],
  PageDown: [1, -1],
};
const LONG_STEP = 5;
const PAN_PX = 20;

const cursor = signal(/** @type {Point | null} */ (null));
/** What Space has pressed, until it lets go. @type {{start: Point, holder: import("./registry.js").Tool} | undefined} */
let pressed;

/** How far a key moves things: a square or a cm, or five with Shift. @type {(event: KeyboardEvent) => Point | undefined} */
export function stepOf({ key, shiftKey }) {
  const length = shiftKey ? LONG_STEP : 1;
  return Object.hasOwn(WAYS, key) ? [WAYS[key][0] * length, WAYS[key][1] * length] : undefined;
}

/** Left and up go back through a list, right and down go on. @type {(step: Point) => 1 | -1} */
export const wayOf = ([right, up]) => (right - up < 0 ? -1 : 1);

/** The model after or before the one with an id, going round; else the first. @type {(models: Model[], id: unknown, way: number) => Model | undefined} */
export function nextAmong(models, id, way) {
  const index = models.findIndex((model) => model.id === id);
  return models.at(index < 0 ? 0 : (index + way) % models.length);
}

export const cursorIsOut = () => cursor.peek() !== null;

/** @type {(at: Point) => import("./registry.js").Pointer} */
const pointer = (at) => pointerAt(at, pressed && { start: pressed.start, moved: distance(at, pressed.start) > 0 });

/** @param {Point} at */
export function putCursor(at) {
  cursor.value = at;
  bringIntoView(at);
  if (pressed) pressed.holder.move?.(pointer(at));
  else hover(pointer(at));
}

/** @returns {Point} */
function cursorHome() {
  const [model, { x, y }] = [selectedModel.peek(), camera.peek()];
  return model ? centreOf(model) : surface.peek().centreOf(snapped([Math.round(x), Math.round(y)]), 1);
}

/** Enter clicks; Space presses, and either then lets go. @param {Point} at @param {boolean} staysDown */
function click(at, staysDown) {
  const holder = pressed?.holder ?? offerPress(pointer(at));
  if (staysDown && holder && !pressed) {
    pressed = { start: at, holder };
    return;
  }
  const last = pointer(at);
  pressed = undefined;
  release(holder, last);
}

/** Escape backs out of one thing at a time. @returns {boolean} Whether there was one. */
function backOut() {
  pressed = undefined;
  if (currentTool.peek()?.cancel?.()) return true;
  if (activeTool.peek() !== "move") activeTool.value = "move";
  else if (cursor.peek()) cursor.value = null;
  else if (selection.peek().length) selection.value = [];
  else return false;
  return true;
}

/** @param {KeyboardEvent} event @returns {unknown} Whether the key was used. */
function hear(event) {
  if (currentTool.peek()?.keydown?.(event)) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Escape") return backOut();
  const [step, at] = [stepOf(event), cursor.peek()];
  if (step && !currentTool.peek()) panBy(-step[0] * PAN_PX, step[1] * PAN_PX);
  else if (step) putCursor(surface.peek().stepped(at ?? cursorHome(), step));
  else if (at && ((event.key === "Enter" && !event.shiftKey) || event.key === " ")) click(at, event.key === " ");
  else return false;
  return true;
}

/** Keys that the focused control needs are left to it. @type {(event: KeyboardEvent, host: HTMLElement) => boolean} */
function isMeantForControl(event, host) {
  const { target, key } = event;
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element) || target === host || target === document.body) return false;
  if (key === "Enter" || key === " ") return true;
  if (target.closest(".dock") && (stepOf(event) || (key === "Escape" && !held.peek()))) return true;
  return isTyping(event) || (Boolean(stepOf(event)) && !target.matches("button, a"));
}

/** @param {HTMLElement} host The board, which takes the focus when it uses a key. @returns {() => void} Stops listening. */
export function listenToKeys(host) {
  const listening = new AbortController();
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.defaultPrevented || isMeantForControl(event, host) || !hear(event)) return;
    event.preventDefault();
    if (!isTyping(event)) host.focus({ preventScroll: true });
  };
  document.addEventListener("keydown", listener, listening);
  host.addEventListener("pointerdown", putCursorAway, listening);
  return () => listening.abort();
}

export function putCursorAway() {
  [cursor.value, pressed] = [null, undefined];
}

// Back with the move tool, the arrows belong to the selected model again.
currentTool.subscribe((tool) => tool?.id === "move" && putCursorAway());

addLayer({
  id: "cursor",
  z: 490,
  draw(ctx, scene) {
    if (!cursor.value) return;
    upright(ctx, scene, cursor.value, () => {
      circle(ctx, [0, 0], 9);
      for (const [x, y] of Object.values(WAYS).slice(0, 4))
        trace(ctx, [
          [5 * x, 5 * y],
          [15 * x, 15 * y],
        ]);
      outlined(ctx, { ...scene, px: 1 }, INK.light, 2);
    });
  },
});

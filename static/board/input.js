// Turns the mouse, fingers and the wheel into presses for the tool in hand, and into moves of the camera.
import { computed, effect, signal } from "@preact/signals";
import { activeTool, hovered } from "../state.js";
import { modelAt } from "./bases.js";
import { camera, panBy, toMap, viewport, zoomBy } from "./camera.js";
import { held } from "./drag.js";
import { menuOf } from "./model-menu.js";
import { picking } from "./pick.js";
import { tools } from "./registry.js";
import { between, distance, minus } from "./shapes.js";

/** @import { Point } from "./shapes.js" */
/** @import { Pointer, Tool } from "./registry.js" */

const [MOUSE_SLOP_PX, FINGER_SLOP_PX] = [5, 14];
const LONG_PRESS_MS = 500;
const EDGE_PX = 16;
const EDGE_SPEED_PX = 7;

/** The tool that gets the presses. A panel's request for a spot or a model comes before the user's choice. */
export const currentTool = computed(() => {
  const id = picking.value ? (picking.value.kind === "move" ? "move" : "pick") : activeTool.value;
  return tools.value.find((tool) => tool.id === id);
});

/** The map point under the mouse, the last finger or the keyboard's cursor. */
export const pointedAt = signal(/** @type {Point | null} */ (null));

/** @type {(at: Point, more?: Partial<Pointer>) => Pointer} */
export function pointerAt(at, more = {}) {
  const slop = (more.touch ? FINGER_SLOP_PX : MOUSE_SLOP_PX) / camera.peek().scale;
  return { at, start: at, moved: false, slop, touch: false, shift: false, alt: false, ...more };
}

/** @param {Pointer} pointer */
export function hover(pointer) {
  pointedAt.value = pointer.at;
  if (!held.peek()) hovered.value = modelAt(pointer.at, pointer.slop)?.id ?? null;
  currentTool.peek()?.hover?.(pointer);
}

/** The tool, if it takes a press. @type {(pointer: Pointer) => Tool | undefined} */
export function offerPress(pointer) {
  const tool = currentTool.peek();
  return tool?.down && tool.down(pointer) !== false ? tool : undefined;
}

/** Ends a press, which `holder` took if anybody did. @type {(holder: Tool | undefined, pointer: Pointer) => void} */
export function release(holder, pointer) {
  if (holder) holder.up?.(pointer);
  else if (!pointer.moved) currentTool.peek()?.tap?.(pointer);
}

/** One press, from the first finger down to the last one up. */
class Press {
  /** @param {PointerEvent} event @param {Point} pixel */
  constructor(event, pixel) {
    this.fingers = new Map([[event.pointerId, pixel]]);
    this.origin = pixel;
    this.start = toMap(pixel);
    this.event = event;
    // The middle button only ever pans.
    this.moved = event.button !== 0;
    this.holder = this.moved ? undefined : offerPress(this.pointer(pixel));
    this.scrolling = 0;
    this.openedMenu = false;
    if (event.pointerType !== "mouse") setTimeout(() => this.rest(), LONG_PRESS_MS);
  }

  /** A long press opens a menu. The tool keeps the press, so a finger that only hesitated can still drag. */
  rest() {
    if (this.moved || !this.fingers.size) return;
    this.openedMenu = Boolean(currentTool.peek()?.rest?.(this.pointer(this.origin)));
  }

  /** @param {Point} pixel */
  pointer(pixel) {
    const { pointerType, shiftKey: shift, altKey: alt } = this.event;
    return pointerAt(toMap(pixel), {
      start: this.start,
      moved: this.moved,
      touch: pointerType === "touch",
      shift,
      alt,
    });
  }

  /** Takes the press away from the tool; what is left of it moves the camera. */
  abandon() {
    this.holder?.cancel?.();
    this.holder = undefined;
    this.moved = true;
  }

  /** @param {PointerEvent} event @param {Point} pixel */
  move(event, pixel) {
    const last = this.fingers.get(event.pointerId);
    if (!last) return;
    const slop = event.pointerType === "touch" ? FINGER_SLOP_PX * 0.7 : MOUSE_SLOP_PX;
    this.moved ||= distance(this.origin, pixel) > slop;
    if (!this.moved) return;
    if (this.openedMenu) [this.openedMenu, menuOf.value] = [false, null];
    this.event = event;
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.fingers.set(event.pointerId, pixel);
    if (this.holder) return this.drag();
    const [dx, dy] = minus(pixel, last);
    panBy(dx / this.fingers.size, dy / this.fingers.size);
    if (other) zoomBy((distance(pixel, other) || 1) / (distance(last, other) || 1), between(pixel, other, 0.5));
  }

  /** Tells the tool, and scrolls the map for as long as the drag is held against the window's edge. */
  drag() {
    cancelAnimationFrame(this.scrolling);
    const [pixel] = this.fingers.values();
    if (!pixel || !this.holder) return;
    pointedAt.value = toMap(pixel);
    this.holder.move?.(this.pointer(pixel));
    const { width, height } = viewport.peek();
    const [dx, dy] = [width, height].map((side, i) => Number(pixel[i] < EDGE_PX) - Number(pixel[i] > side - EDGE_PX));
    if (!dx && !dy) return;
    this.scrolling = requestAnimationFrame(() => {
      if (this.fingers.size) panBy(dx * EDGE_SPEED_PX, dy * EDGE_SPEED_PX);
      this.drag();
    });
  }
}

/**
 * Listens on the element that holds the canvases.
 * @param {HTMLElement} host
 * @returns {() => void} Stops listening.
 */
export function listenToPointers(host) {
  const listening = new AbortController();
  /** @type {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) => void} */
  const on = (type, listener) => host.addEventListener(type, listener, { signal: listening.signal, passive: false });
  /** @type {(event: MouseEvent) => Point} */
  const pixelOf = ({ clientX, clientY }) => {
    // Measuring lays the page out, which a drag has no time for.
    if (!press) corner = host.getBoundingClientRect();
    return [clientX - corner.left, clientY - corner.top];
  };
  let corner = { left: 0, top: 0 };
  /** @type {Press | undefined} */
  let press;

  on("pointerdown", (event) => {
    if (event.button > 1) return;
    host.setPointerCapture(event.pointerId);
    pointedAt.value = toMap(pixelOf(event));
    if (!press || event.isPrimary) {
      press?.abandon();
      press = new Press(event, pixelOf(event));
    } else {
      press.abandon();
      press.fingers.set(event.pointerId, pixelOf(event));
    }
  });
  on("pointermove", (event) => {
    if (press) press.move(event, pixelOf(event));
    else hover(pointerAt(toMap(pixelOf(event)), { shift: event.shiftKey, alt: event.altKey }));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(type, (event) => {
      if (!press?.fingers.delete(event.pointerId) || press.fingers.size) return;
      const ended = press;
      press = undefined;
      if (type === "pointercancel" || ended.openedMenu) ended.abandon();
      release(ended.holder, ended.pointer(pixelOf(event)));
    });
  }
  // Lifting the finger that opened a menu must not count as a click on it.
  on("touchend", (event) => menuOf.peek() && event.cancelable && event.preventDefault());
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !held.peek()) [hovered.value, pointedAt.value] = [null, null];
  });
  on("contextmenu", (event) => {
    event.preventDefault();
    // A finger that rests raises this event too.
    if (press?.event.pointerType !== "touch") currentTool.peek()?.secondary?.(pointerAt(toMap(pixelOf(event))));
  });
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad scrolls sideways too, and reports a pinch as a wheel with Ctrl.
    if (Math.abs(event.deltaX) > Math.abs(pixels)) panBy(-event.deltaX, 0);
    else zoomBy(Math.exp(-pixels * (event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.0015)), pixelOf(event));
  });

  const stopWatchingTool = effect(() => {
    const tool = currentTool.value;
    host.style.cursor = tool?.cursor ?? (held.value ? "grabbing" : hovered.value ? "pointer" : "default");
  });
  const stopTidying = effect(() => {
    const tool = tools.peek().find(({ id }) => id === activeTool.value);
    return () => void tool?.cancel?.();
  });
  return () => {
    listening.abort();
    stopWatchingTool();
    stopTidying();
  };
}

// Paints layers on a canvas, and paints them again only when something that they show has changed.
import { effect } from "@preact/signals";
import { boot } from "../net/boot.js";
import { view } from "../net/session.js";
import { surface } from "./bases.js";
import { inNextFrame } from "./frames.js";
import { layers } from "./registry.js";
import { isShown } from "./screen/miniatures.js";
import { resolutionOf } from "./sprites.js";

/** @import { Layer } from "./registry.js" */
/**
 * @typedef {object} Frame The part of the map that a canvas shows.
 * @property {import("./shapes.js").Box} bounds
 * @property {number} scale CSS pixels to a map unit.
 * @property {number} density Canvas pixels to a CSS pixel.
 */

/** A shared screen is read from across the room, so its names and marks grow from this width on. */
const ACROSS_THE_ROOM_PX = 1100;

export const markSize = () => (boot.role === "screen" ? Math.max(1, innerWidth / ACROSS_THE_ROOM_PX) : 1);

/** Just under a canvas pixel: far quicker to draw than any wider line. @param {CanvasRenderingContext2D} ctx */
export const hairline = (ctx) => (0.99 * markSize()) / resolutionOf(ctx);

/**
 * Runs `paint` in the next frame, and again in the frame after any signal that it read has changed.
 * @param {(again: () => void) => void} paint
 * @returns {() => void} Stops it.
 */
export function keepPainted(paint) {
  let [isStopped, unwatch] = [false, () => {}];
  const request = () => inNextFrame(run);
  const run = () => {
    if (isStopped) return;
    unwatch();
    let fresh = true;
    unwatch = effect(() => {
      if (!fresh) return request();
      fresh = false;
      paint(request);
    });
  };
  request();
  return () => {
    isStopped = true;
    unwatch();
  };
}

/** @type {(canvas: HTMLCanvasElement | OffscreenCanvas, frame: Frame, wanted: (layer: Layer) => unknown, animate: () => void) => void} */
export function paintLayers(canvas, { bounds, scale, density }, wanted, animate) {
  const ctx = /** @type {CanvasRenderingContext2D | null} */ (canvas.getContext("2d"));
  const [shown, zoom] = [view.peek(), scale * density];
  if (!ctx) return;
  const [width, height] = [bounds[2] - bounds[0], bounds[3] - bounds[1]].map((side) =>
    Math.max(1, Math.round(side * zoom)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  ctx.resetTransform();
  ctx.clearRect(0, 0, width, height);
  ctx.setTransform(zoom, 0, 0, -zoom, -bounds[0] * zoom, bounds[3] * zoom);
  ctx.lineCap = ctx.lineJoin = "round";
  const ground = { view: shown, map: shown.map, surface: surface.value, square: surface.value.square };
  const scene = { ...ground, px: markSize() / scale, bounds, now: performance.now(), animate };
  for (const layer of layers.value.filter(wanted).filter(isShown)) {
    ctx.save();
    ctx.beginPath();
    try {
      layer.draw(ctx, scene);
    } catch (error) {
      reportError(error); // One faulty layer must not blank the board.
    }
    ctx.restore();
  }
}

// Small pictures that are painted once and copied often, and the pictures that come from the server.
import { signal } from "@preact/signals";

const MOST_KEPT_PIXELS = 12e6;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
let keptPixels = 0;

/**
 * The canvas kept under `key`, painted now if there is none. The oldest are dropped when too many are kept.
 * @type {(key: string, width: number, height: number, paint: (ctx: CanvasRenderingContext2D) => void) => HTMLCanvasElement}
 */
export function sprite(key, width, height, paint) {
  const kept = sprites.get(key);
  if (kept) return kept;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.lineCap = ctx.lineJoin = "round";
  paint(ctx);
  for (const [oldKey, old] of sprites) {
    if (keptPixels < MOST_KEPT_PIXELS) break;
    keptPixels -= old.width * old.height;
    sprites.delete(oldKey);
  }
  keptPixels += canvas.width * canvas.height;
  sprites.set(key, canvas);
  return canvas;
}

/** Canvas pixels to a map unit, under the context's present transform. @type {(ctx: CanvasRenderingContext2D) => number} */
export const resolutionOf = (ctx) => Math.abs(ctx.getTransform().a);

/** Draws an image upright, with its bottom-left corner at x, y.
 * @type {(ctx: CanvasRenderingContext2D, image: CanvasImageSource, x: number, y: number, width: number, height: number) => void} */
export function stamp(ctx, image, x, y, width, height) {
  ctx.scale(1, -1);
  ctx.drawImage(image, x, -y - height, width, height);
  ctx.scale(1, -1);
}

/** @type {Map<string, import("@preact/signals").Signal<HTMLImageElement | null>>} */
const pictures = new Map();

/** The picture at an address, or null until it has loaded; a layer that asks is then drawn again. @param {string} address */
export function pictureAt(address) {
  let loaded = pictures.get(address);
  if (!loaded) {
    const [image, arrival] = [new Image(), signal(/** @type {HTMLImageElement | null} */ (null))];
    image.onload = () => (arrival.value = image);
    image.onerror = () => pictures.delete(address); // The next paint tries again.
    image.src = address;
    pictures.set(address, arrival);
    loaded = arrival;
  }
  return loaded.value;
}

/** A picture that the table has stored. @param {string} hash */
export const picture = (hash) => pictureAt(`/pictures/${encodeURIComponent(hash)}`);

/** A source of numbers from 0 to 1 that is the same for the same seed, so every screen shows the same map. */
export function chance(seed = "") {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

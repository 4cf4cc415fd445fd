// Small print that is painted once and then copied, for what is written on every base or in every frame.
import { fill, font } from "./paint.js";
import { resolutionOf, sprite, stamp } from "./sprites.js";

/** @import { Scene } from "./registry.js" */
/** @import { Box } from "./shapes.js" */

const SMALL_PX = 11;

// Lettering is measured and painted once, so it waits for its font. If that fails to come, the system's is used.
await document.fonts.load(font(SMALL_PX)).catch(() => []);

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();

/** Of a line on its plate, in CSS pixels. @param {string} text */
export function widthOf(text, size = SMALL_PX) {
  const key = `${size} ${text}`;
  if (!widths.has(key)) {
    ruler.font = font(size);
    widths.set(key, Math.ceil(ruler.measureText(text).width) + 10);
  }
  return widths.get(key) ?? 0;
}

export const heightOf = (size = SMALL_PX) => Math.round(size * 1.35);

/**
 * Copies a sprite that is measured in CSS pixels onto whole canvas pixels, which keeps small print sharp.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, key: string, box: Box, paint: (ctx: CanvasRenderingContext2D) => void) => void}
 */
export function print(ctx, { px, bounds }, key, [left, bottom, right, top], paint) {
  const zoom = resolutionOf(ctx);
  const [width, height] = [right - left, top - bottom].map((side) => Math.ceil(side * zoom - 1e-6));
  const image = sprite(`${key} ${width} ${height}`, width, height, (brush) => {
    brush.scale(zoom * px, zoom * px);
    paint(brush);
  });
  const x = bounds[0] + Math.round((left - bounds[0]) * zoom) / zoom;
  const y = bounds[3] - Math.round((bounds[3] - bottom) * zoom) / zoom;
  stamp(ctx, image, x, y, width / zoom, height / zoom);
}

/** A line of text on a plate that fills a box.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, text: string, box: Box, colour: string, plate?: string, size?: number) => void} */
export function printLine(ctx, scene, text, box, colour, plate = "#1c1a17c8", size = SMALL_PX) {
  print(ctx, scene, `line ${colour} ${plate} ${text}`, box, (brush) => {
    brush.roundRect(0, 0, widthOf(text, size), heightOf(size), 5);
    fill(brush, plate);
    Object.assign(brush, { font: font(size), fillStyle: colour });
    brush.fillText(text, 5, size + 0.5);
  });
}

// Strokes and lettering that the layers share. Points are in map units; where a helper takes the scene, its sizes are CSS pixels.
import { TURN } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {import("./registry.js").Scene} Scene */

/** The board's colours. The map looks the same in the light and the dark theme, so these do too. */
export const INK = {
  dark: "#1c1a17",
  light: "#fffaf0",
  legal: "#46d9c0",
  refused: "#ff6a55",
  charge: "#ffc53d",
  warning: "#ffa23e",
  selected: "#ffffff",
};

/** @type {(size: number, weight?: number) => string} */
export const font = (size, weight = 600) => `${weight} ${size}px Figtree, system-ui, sans-serif`;

/** Adds a line to a path. @type {(path: CanvasPath, points: Point[], closed?: boolean) => void} */
export function trace(path, points, closed = false) {
  points.forEach(([x, y], i) => {
    if (i) path.lineTo(x, y);
    else path.moveTo(x, y);
  });
  if (closed) path.closePath();
}

/** Adds a circle to a path. @type {(path: CanvasPath, centre: Point, radius: number) => void} */
export function circle(path, [x, y], radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, Math.max(0, radius), 0, TURN);
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string, width: number) => void} */
export function stroke(ctx, colour, width) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string | CanvasGradient) => void} */
export function fill(ctx, colour) {
  ctx.fillStyle = colour;
  ctx.fill();
}

/**
 * Strokes the current path over a dark edge, so that it shows on any ground.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, colour: string, width?: number, dash?: number[]) => void}
 */
export function outlined(ctx, { px }, colour, width = 2, dash = []) {
  ctx.setLineDash(dash.map((length) => length * px));
  ctx.strokeStyle = "rgb(20 18 15 / 0.6)";
  ctx.lineWidth = (width + 2) * px;
  ctx.stroke();
  ctx.strokeStyle = colour;
  ctx.lineWidth = width * px;
  ctx.stroke();
  ctx.setLineDash([]);
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene) => void} */
export function keepToTheMap(ctx, { map }) {
  const table = new Path2D();
  table.rect(0, 0, map.width, map.height);
  ctx.clip(table);
}

/** Runs `draw` with the origin at a map point, in CSS pixels with y down.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, at: Point, draw: () => void) => void} */
export function upright(ctx, { px }, at, draw) {
  ctx.save();
  ctx.transform(px, 0, 0, -px, at[0], at[1]);
  draw();
  ctx.restore();
}

/**
 * Writes upright text on a plate, centred on a map point and moved down by `dy` pixels.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Scene} scene
 * @param {string} text
 * @param {Point} at
 * @param {{size?: number, colour?: string, plate?: string, dy?: number}} [style]
 */
export function label(ctx, scene, text, at, { size = 12, colour = INK.light, plate = "#1c1a17d9", dy = 0 } = {}) {
  upright(ctx, scene, at, () => {
    ctx.font = font(size);
    const [width, height] = [ctx.measureText(text).width + size * 0.8, size * 1.45];
    ctx.beginPath();
    ctx.roundRect(-width / 2, dy - height / 2, width, height, size * 0.4);
    ctx.fillStyle = plate;
    ctx.fill();
    ctx.textAlign = "center";
    ctx.fillStyle = colour;
    ctx.fillText(text, 0, dy + size * 0.36);
  });
}

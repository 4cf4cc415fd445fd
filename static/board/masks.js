// Veils over the whole map, painted once for each change and then only stretched over it.

const MASK_PX = 2048;

/**
 * Covers a canvas in one colour, and returns a context in map units whose strokes and fills cut holes in it.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} map
 * @param {string} colour
 */
export function createMask(canvas, { width, height }, colour) {
  const scale = MASK_PX / Math.max(width, height);
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(canvas.width / width, canvas.height / height);
  ctx.fillStyle = colour;
  ctx.fillRect(0, 0, width, height);
  ctx.lineJoin = "round";
  ctx.globalCompositeOperation = "destination-out";
  return ctx;
}

/** @type {(ctx: CanvasRenderingContext2D, scene: import("./registry.js").Scene, mask: HTMLCanvasElement, opacity: number) => void} */
export function drawMask(ctx, { map, px }, mask, opacity) {
  ctx.save();
  ctx.globalAlpha = opacity;
  // A pixel to spare on each side, so that no sliver of the map shows along its edge.
  ctx.drawImage(mask, -px, -px, map.width + 2 * px, map.height + 2 * px);
  ctx.restore();
}

/** A region that the server sent as rings of SVG path data, in hundredths. @param {string[]} rings */
export function pathOf(rings) {
  const path = new Path2D();
  path.addPath(new Path2D(rings.join("")), { a: 0.01, d: 0.01 });
  return path;
}

// The brush strokes from which ground textures are made. A motif paints on a tile that repeats without a seam;
// lengths are in squares, with y down and the light from the top left.
import { circle, fill, stroke, trace } from "../paint.js";
import { TURN } from "../shapes.js";

/** @typedef {(ctx: CanvasRenderingContext2D, random: () => number) => void} Motif */
/** @typedef {import("../shapes.js").Point} Point */

export const TILE_SQUARES = 8;

/**
 * Repeats a mark at random spots, and again across the tile's edges where it overhangs them.
 * @param {number} density Marks to a square.
 * @param {number} reach How far a mark may extend from its spot.
 * @param {(ctx: CanvasRenderingContext2D, a: number, b: number) => void} mark Gets two random numbers.
 * @returns {Motif}
 */
function scatter(density, reach, mark) {
  /** @type {(at: number) => number[]} */
  const copies = (at) =>
    [at - TILE_SQUARES, at, at + TILE_SQUARES].filter((c) => c > -reach && c < TILE_SQUARES + reach);
  return (ctx, random) => {
    for (let n = 0; n < density * TILE_SQUARES ** 2; n++) {
      const [xs, ys, a, b] = [copies(random() * TILE_SQUARES), copies(random() * TILE_SQUARES), random(), random()];
      for (const x of xs) {
        for (const y of ys) {
          ctx.save();
          ctx.translate(x, y);
          ctx.beginPath();
          mark(ctx, a, b);
          ctx.restore();
        }
      }
    }
  };
}

/** A translucent coat over all that was painted before. @type {(colour: string) => Motif} */
export const wash = (colour) => (ctx) => {
  ctx.fillStyle = colour;
  ctx.fillRect(0, 0, TILE_SQUARES, TILE_SQUARES);
};

/** Soft patches of a six-digit colour. @type {(colour: string, size?: number, density?: number) => Motif} */
export const clouds = (colour, size = 1.1, density = 0.4) =>
  scatter(density, size * 1.5, (ctx, a) => {
    const radius = size * (0.5 + a);
    const glow = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
    glow.addColorStop(0, `${colour}60`);
    glow.addColorStop(1, `${colour}00`);
    circle(ctx, [0, 0], radius);
    fill(ctx, glow);
  });

/** @type {(colour: string, density: number, size?: number) => Motif} */
export const specks = (colour, density, size = 0.025) =>
  scatter(density, size * 2, (ctx, a) => {
    circle(ctx, [0, 0], size * (0.5 + a));
    fill(ctx, colour);
  });

/** @type {(colour: string, density: number, height?: number) => Motif} */
export const tufts = (colour, density, height = 0.16) =>
  scatter(density, height * 2, (ctx, a, b) => {
    for (const lean of [-0.6, 0, 0.6]) {
      const tall = height * (0.7 + a * 0.6) * (lean ? 0.8 : 1);
      ctx.moveTo(lean * height * 0.3, 0);
      ctx.quadraticCurveTo(lean * tall * 0.4, -tall * 0.6, (lean + b * 0.5 - 0.25) * tall, -tall);
    }
    stroke(ctx, colour, 0.026);
  });

/** One lit, faceted stone about the origin. @type {(ctx: CanvasRenderingContext2D, colour: string, radius: number, twist: number) => void} */
export function stone(ctx, colour, radius, twist) {
  /** @type {(scale: number, shift: number) => void} */
  const outline = (scale, shift) => {
    const corners = Array.from({ length: 7 }, (_, i) => {
      const [angle, reach] = [(i / 7 + twist) * TURN, radius * scale * (0.86 + 0.14 * Math.sin(i * 4.7 + twist * 40))];
      return /** @type {Point} */ ([
        Math.cos(angle) * reach + shift * radius,
        Math.sin(angle) * reach + shift * radius,
      ]);
    });
    ctx.beginPath();
    trace(ctx, corners, true);
  };
  outline(1, 0.22);
  fill(ctx, "#14100a50");
  outline(1, 0);
  fill(ctx, colour);
  stroke(ctx, "#241f1890", Math.min(0.035, radius * 0.16));
  outline(0.6, -0.17);
  fill(ctx, "#ffffff30");
}

/** @type {(colour: string, density: number, size: number) => Motif} */
export const stones = (colour, density, size) =>
  scatter(density, size * 2, (ctx, a, b) => stone(ctx, colour, size * (0.45 + a * 0.75), b));

/** @type {(colour: string, density: number, length?: number) => Motif} */
export const ripples = (colour, density, length = 0.3) =>
  scatter(density, length * 2, (ctx, a) => {
    const half = length * (0.6 + a * 0.7);
    ctx.moveTo(-half, 0);
    ctx.quadraticCurveTo(-half / 2, half * 0.35, 0, 0);
    ctx.quadraticCurveTo(half / 2, -half * 0.35, half, 0);
    stroke(ctx, colour, 0.03);
  });

/** @type {(colour: string, density: number, size?: number) => Motif} */
export const puddles = (colour, density, size = 0.22) =>
  scatter(density, size * 2, (ctx, a, b) => {
    ctx.ellipse(0, 0, size * (0.6 + a), size * (0.35 + a * 0.4), b - 0.5, 0, TURN);
    fill(ctx, colour);
    stroke(ctx, "#ffffff22", 0.02);
  });

/** @type {(colour: string, density: number, width?: number) => Motif} */
export const cracks = (colour, density, width = 0.025) =>
  scatter(density, 0.7, (ctx, a, b) => {
    ctx.rotate(a * TURN);
    trace(ctx, [
      [-0.5, 0],
      [-0.2, b * 0.2],
      [0, -0.06],
      [0.22, 0.1 * a],
      [0.5, -b * 0.2],
    ]);
    trace(ctx, [
      [0, -0.06],
      [0.06, -0.2],
      [b * 0.3, -0.36],
    ]);
    stroke(ctx, colour, width);
  });

/** @type {(colour: string, density: number, size?: number) => Motif} */
export const shrubs = (colour, density, size = 0.2) =>
  scatter(density, size * 3, (ctx, a, b) => {
    for (let i = 0; i < 6; i++) {
      const angle = (i / 6 + b) * TURN;
      circle(ctx, [Math.cos(angle) * size * 0.6, Math.sin(angle) * size * 0.6], size * (0.4 + a * 0.25));
    }
    stroke(ctx, "#1b2a14a0", 0.05);
    circle(ctx, [0, 0], size * 0.6);
    fill(ctx, colour);
    ctx.beginPath();
    circle(ctx, [-size * 0.25, -size * 0.25], size * 0.45);
    fill(ctx, "#f4ffb026");
  });

/** @type {(colour: string, density: number) => Motif} */
export const gusts = (colour, density) =>
  scatter(density, 0.8, (ctx, a) => {
    ctx.moveTo(-0.4 - a * 0.3, 0);
    ctx.arc(0.3, -0.11, 0.11, TURN / 4, -TURN / 2, true);
    ctx.moveTo(-0.3, 0.12);
    ctx.lineTo(0.2, 0.12);
    stroke(ctx, colour, 0.035);
  });

/** Short bright slashes, as on ice. @type {(colour: string, density: number) => Motif} */
export const glints = (colour, density) =>
  scatter(density, 0.5, (ctx, a) => {
    trace(ctx, [
      [-0.2 * a - 0.08, 0.2 * a + 0.08],
      [0.15, -0.15],
    ]);
    trace(ctx, [
      [0.02, 0.14],
      [0.16, 0],
    ]);
    stroke(ctx, colour, 0.03);
  });

/** Parallel slanted lines, `count` to a square. @type {(colour: string, count: number, width?: number) => Motif} */
export const hatching =
  (colour, count, width = 0.04) =>
  (ctx) => {
    ctx.beginPath();
    for (let x = -1; x <= 2 * TILE_SQUARES + 1; x += 1 / count) {
      trace(ctx, [
        [x + 1, -1],
        [x - TILE_SQUARES - 1, TILE_SQUARES + 1],
      ]);
    }
    stroke(ctx, colour, width);
  };

/** Rows of marks that point uphill, `count` to a square. @type {(colour: string, count: number) => Motif} */
export const chevrons = (colour, count) => (ctx) => {
  ctx.beginPath();
  for (let x = 0.5; x < TILE_SQUARES; x++) {
    for (let row = 0.5; row < TILE_SQUARES * count; row++) {
      const y = row / count;
      trace(ctx, [
        [x - 0.24, y + 0.07],
        [x, y - 0.07],
        [x + 0.24, y + 0.07],
      ]);
    }
  }
  stroke(ctx, colour, 0.05);
};

/** Courses of blocks, each its own shade: flagstones or planks. @type {(joint: string, length: number, height: number, staggered?: boolean) => Motif} */
export const courses =
  (joint, length, height, staggered = true) =>
  (ctx, random) => {
    for (let y = 0; y < TILE_SQUARES; y += height) {
      const shift = staggered ? (Math.floor(random() * 4) * length) / 4 : 0;
      for (let x = shift; x < TILE_SQUARES + shift; x += length) {
        const shade = random() - 0.5;
        ctx.beginPath();
        for (const left of [x, x - TILE_SQUARES])
          ctx.roundRect(left + 0.012, y + 0.012, length - 0.024, height - 0.024, 0.05);
        fill(ctx, shade > 0 ? `rgb(255 250 235 / ${shade * 0.2})` : `rgb(20 15 10 / ${-shade * 0.2})`);
        stroke(ctx, joint, 0.026);
      }
    }
  };

/** Every other tile of a chequerboard. @type {(colour: string, side: number) => Motif} */
export const chequers = (colour, side) => (ctx) => {
  ctx.fillStyle = colour;
  for (let row = 0; row * side < TILE_SQUARES; row++)
    for (let x = (row % 2) * side; x < TILE_SQUARES; x += 2 * side) ctx.fillRect(x, row * side, side, side);
};

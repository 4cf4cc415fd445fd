// How each piece of furniture looks from above. Lengths are in squares from its middle, and its back is towards +y.
import { circle, fill, stroke, trace } from "../paint.js";
import { radians } from "../shapes.js";

/** @typedef {(ctx: CanvasRenderingContext2D) => void} Figure */

const [LINE, OAK, PINE, WALNUT, IRON, GOLD] = ["#24180e", "#80532b", "#c79659", "#553520", "#4a4c52", "#e2b84e"];
const [SLATE, STONE, MARBLE, LINEN, SACK, SOOT] = ["#6f6d6b", "#a6a299", "#dcd8ce", "#f1ead9", "#d6c08a", "#1d1713"];

/** Fills and outlines the current path, lit from the back left. @type {(ctx: CanvasRenderingContext2D, colour: string, x: number, y: number, size: number) => void} */
function inked(ctx, colour, x, y, size) {
  const light = ctx.createLinearGradient(x - size / 4, y + size / 2, x + size / 4, y - size / 2);
  light.addColorStop(0, "#fff8e630");
  light.addColorStop(0.5, "#80706000");
  light.addColorStop(1, "#140c0438");
  fill(ctx, colour);
  fill(ctx, light);
  stroke(ctx, LINE, Math.min(0.026, size * 0.12));
}

/** @type {(colour: string, width: number, height: number, x?: number, y?: number, rounding?: number | number[]) => Figure} */
const slab =
  (colour, width, height, x = 0, y = 0, rounding = 0.035) =>
  (ctx) => {
    ctx.beginPath();
    ctx.roundRect(x - width / 2, y - height / 2, width, height, rounding);
    inked(ctx, colour, x, y, Math.min(width, height));
  };

/** @type {(colour: string, radius: number, x?: number, y?: number) => Figure} */
const disc = (colour, radius, x = 0, y = 0) => slab(colour, 2 * radius, 2 * radius, x, y, radius);

/** A line through x, y, x, y... @type {(colour: string, width: number, ...numbers: number[]) => Figure} */
const line =
  (colour, width, ...numbers) =>
  (ctx) => {
    ctx.beginPath();
    trace(
      ctx,
      numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]])),
    );
    stroke(ctx, colour, width);
  };

/** The light of a flame, in a six-digit colour. @type {(colour: string, radius: number, x: number, y: number) => Figure} */
const glow = (colour, radius, x, y) => (ctx) => {
  const light = ctx.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0.15, colour);
  light.addColorStop(1, `${colour}00`);
  ctx.beginPath();
  circle(ctx, [x, y], radius);
  fill(ctx, light);
};

/** @type {(degrees: number, ...figures: Figure[]) => Figure} */
const turned =
  (degrees, ...figures) =>
  (ctx) => {
    ctx.save();
    ctx.rotate(radians(degrees));
    for (const figure of figures) figure(ctx);
    ctx.restore();
  };

/** @type {(count: number, figure: Figure) => Figure[]} */
const allRound = (count, figure) => Array.from({ length: count }, (_, i) => turned((i * 360) / count, figure));

/** Boards side by side, with their grain. @type {(colour: string, length: number, depth: number, count: number, x?: number) => Figure[]} */
const boards = (colour, length, depth, count, x = 0) =>
  Array.from({ length: count }, (_, i) => {
    const [y, knot] = [((i + 0.5) / count - 0.5) * depth, x + Math.sin(i * 2.4 + 1) * length * 0.22];
    return [
      slab(colour, length, depth / count, x, y, 0.015),
      line("#3a220e48", 0.014, knot - length * 0.2, y + 0.01, knot, y - 0.015, knot + length * 0.2, y),
    ];
  }).flat();

/** @type {(x: number, y: number) => Figure[]} */
const plate = (x, y) => [disc(LINEN, 0.115, x, y), disc("#b9683a", 0.055, x, y)];
/** @type {(x: number, y: number) => Figure[]} */
const mug = (x, y) => [slab(IRON, 0.1, 0.035, x + 0.06, y), disc(STONE, 0.062, x, y), disc(GOLD, 0.036, x, y)];
/** @type {(x: number, y: number) => Figure[]} */
const candle = (x, y) => [disc(GOLD, 0.075, x, y), glow("#ffdf8a", 0.19, x, y), glow("#ffffff", 0.06, x, y)];

const books = Array.from({ length: 14 }, (_, i) => {
  const [x, depth] = [(i - 6.5) * 0.117 + Math.sign(i - 6.5) * 0.035, 0.4 + ((i * 5) % 3) * 0.06];
  const cover = ["#a23d33", "#3d6a8f", "#c7a14a", "#4f7d49", "#74508a"][(i * 3) % 5];
  return [slab(cover, 0.112, depth, x, 0.29 - depth / 2, 0.015), line(GOLD, 0.018, x - 0.03, 0, x + 0.03, 0)];
}).flat();

/** The parts of each piece, from the floor up. @type {Record<import("./furniture.js").Piece, Figure[]>} */
export const DRAWINGS = {
  table: [
    ...[-0.39, 0.39].map((y) => slab(OAK, 1.5, 0.15, 0, y)),
    ...boards(PINE, 1.84, 0.58, 3),
    ...[...plate(-0.55, 0.09), ...plate(0.5, -0.09), ...mug(-0.3, -0.13), ...mug(0.7, 0.15), ...candle(0.03, 0.02)],
  ],
  round_table: [
    turned(45, ...allRound(4, disc(WALNUT, 0.125, 0.48))),
    disc(OAK, 0.38),
    disc(PINE, 0.33),
    ...[-0.11, 0.11].map((y) => line("#3a220e70", 0.016, -0.3, y, 0.3, y)),
    ...[...plate(-0.11, 0.09), ...mug(0.12, -0.13)],
  ],
  counter: [
    slab(WALNUT, 1.98, 0.7),
    ...boards(OAK, 1.98, 0.56, 2),
    line(GOLD, 0.03, -0.96, -0.39, 0.96, -0.39),
    slab(PINE, 0.44, 0.34, -0.6, 0.06, 0.11),
    ...[-0.71, -0.49].map((x) => line(IRON, 0.04, x, -0.1, x, 0.22)),
    ...[...mug(-0.1, -0.1), ...mug(0.16, -0.04), disc("#3f7a52", 0.07, 0.6, 0.12), disc("#7a2f3a", 0.07, 0.77, 0.08)],
  ],
  bed: [
    slab(OAK, 1.86, 0.84),
    slab(LINEN, 1.7, 0.74),
    slab("#fffdf6", 0.3, 0.54, -0.64, 0, 0.1),
    slab("#963c38", 1.2, 0.8, 0.26),
    ...[0.55, 0.66].map((x) => line("#e2b84eb0", 0.03, x, -0.37, x, 0.37)),
    slab("#d9a59a", 0.2, 0.82, -0.27),
    ...[-0.89, 0.89].flatMap((x) => [-0.39, 0.39].map((y) => disc(WALNUT, 0.07, x, y))),
  ],
  chest: [
    slab(OAK, 0.8, 0.56),
    ...boards("#96572a", 0.8, 0.56, 3),
    ...[-0.26, 0.26].flatMap((x) => [slab(IRON, 0.1, 0.6, x), ...[-0.2, 0, 0.2].map((y) => disc(GOLD, 0.024, x, y))]),
    slab(GOLD, 0.16, 0.17, 0, -0.26),
    disc(LINE, 0.022, 0, -0.26),
  ],
  crate: [
    slab(OAK, 0.82, 0.82),
    ...boards(PINE, 0.64, 0.64, 4),
    turned(45, slab("#a3733f", 0.9, 0.13)),
    turned(45, ...allRound(4, disc(IRON, 0.03, 0.51))),
  ],
  barrel: [
    disc(OAK, 0.42),
    ...allRound(14, line(LINE, 0.014, 0.34, 0, 0.42, 0)),
    disc(IRON, 0.35),
    disc(PINE, 0.3),
    ...[-0.1, 0.1].map((y) => line(WALNUT, 0.018, -0.28, y, 0.28, y)),
    disc(WALNUT, 0.045, 0.13),
  ],
  cart: [
    slab(OAK, 1.36, 0.7, -0.28),
    ...[-1, 1].flatMap((side) => [slab(IRON, 0.72, 0.1, -0.3, side * 0.42), slab(OAK, 0.58, 0.07, 0.67, side * 0.24)]),
    ...boards(PINE, 1.22, 0.56, 3, -0.28),
    slab(SACK, 0.34, 0.44, -0.66, 0, 0.13),
    slab("#c3a96e", 0.42, 0.28, -0.3, -0.1, 0.12),
    disc(OAK, 0.15, 0.1, 0.08),
    disc(PINE, 0.1, 0.1, 0.08),
  ],
  altar: [
    slab(SLATE, 1.86, 0.86),
    slab(MARBLE, 1.68, 0.68),
    slab("#6a3a80", 0.66, 0.92),
    ...[-0.27, 0.27].map((x) => line(GOLD, 0.025, x, -0.44, x, 0.44)),
    ...allRound(8, line(GOLD, 0.03, 0.13, 0, 0.2, 0)),
    disc(GOLD, 0.1),
    ...[...candle(-0.6, 0.05), ...candle(0.6, 0.05)],
  ],
  sarcophagus: [
    slab(SLATE, 1.88, 0.88, 0, 0, 0.12),
    slab(STONE, 1.72, 0.72, 0, 0, 0.1),
    slab(MARBLE, 0.8, 0.32, 0.34, 0, 0.1),
    slab(MARBLE, 0.6, 0.5, -0.18, 0, 0.16),
    disc(MARBLE, 0.15, -0.6),
    slab(SLATE, 0.95, 0.06, 0.16),
    slab(SLATE, 0.06, 0.28, -0.12),
  ],
  hearth: [
    slab(SLATE, 1.9, 0.9),
    slab(SOOT, 1.2, 0.62, 0, -0.06, 0.1),
    ...[-0.76, 0.76].flatMap((x) => [-0.3, 0].map((y) => slab(STONE, 0.36, 0.29, x, y))),
    ...[-0.76, -0.38, 0, 0.38, 0.76].map((x) => slab(STONE, 0.37, 0.28, x, 0.3)),
    glow("#d9481c", 0.46, 0, -0.1),
    ...[-14, 17].map((degrees) => turned(degrees, slab(WALNUT, 0.74, 0.11, 0, -0.11))),
    ...[glow("#ff9a2e", 0.27, 0, -0.1), glow("#fff0a8", 0.14, 0, -0.09)],
  ],
  well: [
    disc(SLATE, 0.45),
    disc("#1f4a68", 0.31),
    glow("#6fb2cf", 0.15, -0.08, 0.15),
    ...allRound(11, slab(STONE, 0.16, 0.2, 0.37)),
    slab(OAK, 0.96, 0.08),
    slab(SACK, 0.2, 0.13),
    disc(PINE, 0.075, 0.05, -0.15),
  ],
  statue: [
    slab(SLATE, 0.88, 0.88),
    disc("#55534f", 0.37),
    slab(STONE, 0.46, 0.26, 0, 0.13, 0.12),
    slab(MARBLE, 0.055, 0.44, 0.22, -0.22),
    slab(MARBLE, 0.18, 0.05, 0.22, -0.12),
    slab(MARBLE, 0.58, 0.22, 0, 0.03, 0.11),
    turned(-28, slab(MARBLE, 0.34, 0.1, -0.08, -0.2, 0.05)),
    disc("#f3f0e8", 0.125),
  ],
  pillar: [
    slab(SLATE, 0.92, 0.92),
    disc(STONE, 0.42),
    ...allRound(14, disc(MARBLE, 0.07, 0.3)),
    disc(MARBLE, 0.29),
    line("#24180e50", 0.015, -0.2, 0.12, -0.05, 0.05, 0, -0.08, 0.12, -0.12),
  ],
  bookcase: [slab(OAK, 1.96, 0.84), slab("#2c1c10", 1.8, 0.66, 0, -0.03), ...books, slab(OAK, 0.06, 0.8)],
};

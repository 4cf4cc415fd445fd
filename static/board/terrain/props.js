// What stands on a region, square by square: trees, boulders, steps and rock faces.
import { circle, fill, stroke, trace } from "../paint.js";
import { bearing, boxOf, middleOf, radians, TURN, towards } from "../shapes.js";
import { chance, resolutionOf, sprite, stamp } from "../sprites.js";
import { outlineRound } from "../surfaces/cells.js";
import { stone } from "./motifs.js";
import { covers, levelAt, outlineOf, regionsOf, spotsIn } from "./regions.js";

/** @typedef {import("../shapes.js").Point} Point */
/** @typedef {import("./regions.js").Region} Region */
/** @typedef {(ctx: CanvasRenderingContext2D, scene: import("../registry.js").Scene, region: Region) => void} Props */
/** @typedef {(ctx: CanvasRenderingContext2D, random: () => number) => void} Figure Paints within 1 of the origin. */

const VARIANTS = 5;

/** @type {(shades: string[]) => Figure} */
const crown = (shades) => (ctx, random) => {
  circle(ctx, [0.16, 0.18], 0.76);
  fill(ctx, "#0f170a58");
  shades.forEach((shade, tier) => {
    const [reach, shift, twist] = [0.56 - tier * 0.14, -tier * 0.055, random()];
    ctx.beginPath();
    for (let i = 0, lobes = 10 - tier * 2; i < lobes; i++) {
      const angle = ((i + random() * 0.5) / lobes + twist) * TURN;
      circle(
        ctx,
        [Math.cos(angle) * reach + shift, Math.sin(angle) * reach + shift],
        0.2 - tier * 0.025 + random() * 0.06,
      );
    }
    circle(ctx, [shift, shift], reach);
    stroke(ctx, tier ? "#14220e38" : "#16230f", 0.06);
    fill(ctx, shade);
  });
};

/** @type {Figure} */
function boulders(ctx, random) {
  stone(ctx, "#958f84", 0.74, random());
  ctx.translate(random() - 0.5, 0.5);
  stone(ctx, "#a8a194", 0.3, random());
}

/** Where the figures of a region stand, and half the width of each.
 * @type {(scene: import("../registry.js").Scene, region: Region, size: number) => {at: Point, half: number}[]} */
function standsIn({ surface, bounds }, region, size) {
  const { cells, stray, least, most, lone } = surface.planting(size);
  const small = region.polygons.filter((polygon) => extentOf(polygon) < lone);
  const single = small.map((polygon) => ({ at: middleOf(boxOf(polygon)), half: extentOf(polygon) * 0.68 }));
  const rest = { ...region, polygons: region.polygons.filter((polygon) => !small.includes(polygon)) };
  const scattered = spotsIn(rest, cells, bounds).map((spot) => {
    const random = chance(String(spot));
    const half = least + random() * (most - least);
    return { at: towards(spot, random() * 360, random() * stray), half };
  });
  return [...scattered, ...single];
}

/** @param {Point[]} polygon */
function extentOf(polygon) {
  const [left, bottom, right, top] = boxOf(polygon);
  return Math.max(right - left, top - bottom);
}

/** @type {(name: string, figure: Figure, size: number) => Props} */
const standing = (name, figure, size) => (ctx, scene, region) => {
  for (const {
    at: [x, y],
    half,
  } of standsIn(scene, region, size)) {
    const pixels = [32, 64, 128].find((side) => side >= resolutionOf(ctx) * 2 * half) ?? 256;
    const variant = `${name} ${Math.floor(chance(`${x} ${y}`)() * VARIANTS)}`;
    const image = sprite(`${variant} ${pixels}`, pixels, pixels, (brush) => {
      brush.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
      figure(brush, chance(variant));
    });
    stamp(ctx, image, x - half, y - half, 2 * half, 2 * half);
  }
};

/** The bearing of the higher ground beside a spot; else across the region's narrow way.
 * @type {(scene: import("../registry.js").Scene, region: Region, spot: Point) => number} */
function uphill({ map, square, surface }, region, spot) {
  const regions = regionsOf(map.terrain);
  /** @type {(degrees: number, squares: number) => number} */
  const rise = (degrees, squares) => levelAt(regions, towards(spot, degrees, squares * square));
  const ways = surface.cells.neighbours.map((step) => bearing([0, 0], step)).reverse();
  for (const squares of [1, 2, 3]) {
    const [best] = ways.toSorted((a, b) => rise(b, squares) - rise(a, squares));
    if (rise(best, squares) > rise(best + 180, squares)) return best;
  }
  return covers(region, towards(spot, 0, square)) || covers(region, towards(spot, 180, square)) ? 90 : 0;
}

/** Paints each square in a frame one unit wide, with uphill towards +x. @type {(figure: Figure) => Props} */
const sloping = (figure) => (ctx, scene, region) => {
  ctx.clip(outlineOf(region, region.kind === "stairs" ? undefined : scene.square));
  const { cells } = scene.surface;
  for (const spot of spotsIn(region, cells, scene.bounds)) {
    ctx.save();
    ctx.beginPath();
    trace(ctx, outlineRound(cells, spot), true);
    ctx.clip();
    ctx.translate(...spot);
    ctx.scale(cells.span, cells.span);
    ctx.rotate(radians(uphill(scene, region, spot)));
    figure(ctx, chance(String(spot)));
    ctx.restore();
  }
};

/** @type {Figure} */
function steps(ctx) {
  for (let x = -0.5; x < 0.5; x += 0.25) {
    ctx.fillStyle = "#ffffff48";
    ctx.fillRect(x, -0.5, 0.06, 1);
    ctx.fillStyle = "#2a241c38";
    ctx.fillRect(x + 0.15, -0.5, 0.1, 1);
    ctx.fillStyle = "#2a241c90";
    ctx.fillRect(x + 0.22, -0.5, 0.03, 1);
  }
}

/** A map maker's hachures: wedges that hang from the top of the face. @type {Figure} */
function crags(ctx, random) {
  for (let y = -0.5; y < 0.49; y += 0.25) {
    /** @type {Point} */
    const tip = [-0.1 - random() * 0.38, y + 0.08 + random() * 0.09];
    for (const [edge, shade] of /** @type {const} */ ([
      [0, "#2a2118b0"],
      [0.25, "#dccba880"],
    ])) {
      ctx.beginPath();
      trace(ctx, [[0.5, y + edge], tip, [0.5, y + 0.125]], true);
      fill(ctx, shade);
    }
  }
}

/** @type {Map<string, Props>} */
export const PROPS = new Map([
  ["cliff", sloping(crags)],
  ["stairs", sloping(steps)],
  ["obstacle", standing("boulders", boulders, 1.15)],
  ["trees", standing("tree", crown(["#426a30", "#55823a", "#6c9a46", "#8ab258"]), 1.4)],
  ["dense_trees", standing("dense tree", crown(["#1f4029", "#2a5433", "#38683d", "#4c7f4b"]), 1.55)],
]);

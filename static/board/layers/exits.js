// Stairs and exits. Each is drawn in a unit square, in which one walks towards +x.
import { circle, fill, INK, stroke, trace, upright } from "../paint.js";
import { addLayer } from "../registry.js";
import { boxOf, overlaps } from "../shapes.js";

/** @import { ExitView } from "../../net/types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const OUTLINE = "#26221d";
const STONE = "#b5ae9d";
const TREADS = {
  down: ["#c9c2b1", "#9c9585", "#6f695d", "#454138", "#1f1c18"],
  up: ["#8f897c", "#aba494", "#c6bfae", "#ded7c6", "#f5efdf"],
};
/** Arrows for the badge, in pixels with y down. */
const ARROWS = {
  up: "M0 4V-4M-3.5 -0.5L0 -4L3.5 -0.5",
  down: "M0 -4V4M-3.5 0.5L0 4L3.5 0.5",
};
// Below this many pixels to a square, a badge would hide the stairs.
const LEAST_FOR_A_BADGE = 22;

/** A flight narrows as it sinks and widens as it rises, between two stone cheeks. @type {(ctx: Context, kind: "up" | "down") => void} */
function drawStairs(ctx, kind) {
  const treads = TREADS[kind];
  const depth = 0.92 / treads.length;
  ctx.beginPath();
  ctx.roundRect(-0.48, -0.48, 0.96, 0.96, 0.05);
  fill(ctx, STONE);
  stroke(ctx, OUTLINE, 0.04);
  treads.forEach((colour, step) => {
    const x = -0.46 + step * depth;
    const half = kind === "down" ? 0.38 - step * 0.022 : 0.29 + step * 0.022;
    ctx.beginPath();
    ctx.rect(x, -half, depth, 2 * half);
    fill(ctx, colour);
    stroke(ctx, OUTLINE, 0.025);
    ctx.fillStyle = "#120e0838";
    ctx.fillRect(kind === "down" ? x : x + depth * 0.7, -half, depth * 0.3, 2 * half);
  });
}

/** A threshold between two posts, which glows towards where it leads. @param {Context} ctx */
function drawWay(ctx) {
  const glow = ctx.createLinearGradient(-0.48, 0, 0.48, 0);
  glow.addColorStop(0, "#ffc53d10");
  glow.addColorStop(1, "#ffd97ad0");
  ctx.beginPath();
  ctx.roundRect(-0.48, -0.4, 0.96, 0.8, 0.08);
  fill(ctx, glow);
  ctx.beginPath();
  for (const x of [-0.26, 0.04])
    trace(ctx, [
      [x, -0.2],
      [x + 0.2, 0],
      [x, 0.2],
    ]);
  Object.assign(ctx, { lineCap: "round", lineJoin: "round" });
  stroke(ctx, OUTLINE, 0.15);
  stroke(ctx, INK.light, 0.075);
  ctx.beginPath();
  for (const y of [-0.4, 0.4]) circle(ctx, [0.38, y], 0.1);
  fill(ctx, STONE);
  stroke(ctx, OUTLINE, 0.04);
}

/** Light and shade alone must not be what tells up from down. @type {(ctx: Context, kind: "up" | "down") => void} */
function drawBadge(ctx, kind) {
  ctx.beginPath();
  circle(ctx, [0, 0], 7.5);
  fill(ctx, INK.dark);
  stroke(ctx, INK.light, 1);
  Object.assign(ctx, { lineWidth: 1.6, lineCap: "round", lineJoin: "round" });
  ctx.stroke(new Path2D(ARROWS[kind]));
}

/** @type {(ctx: Context, scene: import("../registry.js").Scene, exit: Omit<ExitView, "id">) => void} */
export function drawExit(ctx, scene, { at: [x, y], kind, facing, hidden }) {
  const { square, px } = scene;
  ctx.save();
  if (hidden) ctx.globalAlpha *= 0.55;
  ctx.translate(x, y);
  ctx.rotate((facing * Math.PI) / 180);
  ctx.scale(square, square);
  if (kind === "way") drawWay(ctx);
  else drawStairs(ctx, kind);
  ctx.restore();
  if (kind !== "way" && square / px >= LEAST_FOR_A_BADGE)
    upright(ctx, scene, [x + square * 0.42, y + square * 0.42], () => drawBadge(ctx, kind));
}

addLayer({
  id: "exits",
  z: 62,
  still: true,
  draw(ctx, scene) {
    for (const exit of scene.map.exits)
      if (overlaps(boxOf([exit.at], scene.square), scene.bounds)) drawExit(ctx, scene, exit);
  },
});

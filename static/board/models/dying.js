// A dying character on the board: its base is dimmed, and bears its death saves.
import { BOXES, isStable } from "../../panels/fight/dying.js";
import { circle, fill, INK, stroke, upright } from "../paint.js";

/** @import { Scene } from "../registry.js" */
/** @import { Placed } from "./tags.js" */

const PASSED = { colour: "#8fe08a", mark: new Path2D("M-2.500 0L-.500 2L2.500-2") };
const FAILED = { colour: INK.refused, mark: new Path2D("M-2-2L2 2M2-2L-2 2") };
/** The marks are drawn for a base of this radius, and scaled to the real one. */
const RADIUS = 18;
const PITCH = 10;

/** Passes above, failures below. A stable character has only its passes. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
export function drawDying(ctx, scene, { model: { dying }, centre, radius }) {
  if (!dying) return;
  const passes = { ...PASSED, count: dying.passed };
  const rows = isStable(dying) ? [passes] : [passes, { ...FAILED, count: dying.failed }];
  upright(ctx, scene, centre, () => {
    const scale = radius / scene.px / RADIUS;
    ctx.scale(scale, scale);
    ctx.beginPath();
    circle(ctx, [0, 0], RADIUS - 1.5);
    fill(ctx, isStable(dying) ? "#1c1a17c0" : "#4a0d08e0");
    rows.forEach(({ colour, mark, count }, row) => {
      for (const n of BOXES) {
        ctx.save();
        ctx.translate((n - 2) * PITCH, (row - (rows.length - 1) / 2) * (PITCH + 1));
        ctx.beginPath();
        circle(ctx, [0, 0], 4);
        stroke(ctx, colour, 1.2);
        if (n <= count) {
          fill(ctx, colour);
          Object.assign(ctx, { strokeStyle: INK.dark, lineWidth: 1.5 });
          ctx.stroke(mark);
        }
        ctx.restore();
      }
    });
  });
}

// Where models fell in the forecast's fights. More falls make a larger and brighter glow, so no colour alone tells.
import { heat } from "../../panels/forecast/runs.js";
import { circle, fill } from "../paint.js";
import { addLayer } from "../registry.js";

/** A glow's radius in squares, where one model fell and where the most did. */
const [LEAST, MOST] = [0.7, 1.6];
/** From the wide dark glow to its bright core: the colour, its share of the radius, and the heat at which it appears. */
const RINGS = /** @type {const} */ ([
  ["150 10 40", 1, 0],
  ["255 90 20", 0.7, 0.2],
  ["255 240 150", 0.4, 0.55],
]);

addLayer({
  id: "heat",
  z: 120,
  draw(ctx, { square }) {
    const most = heat.value.reduce((sofar, { falls }) => Math.max(sofar, falls), 0);
    for (const [colour, share, threshold] of RINGS) {
      for (const { at, falls } of heat.value) {
        const warmth = Math.sqrt(falls / most);
        if (warmth < threshold) continue;
        const radius = share * square * (LEAST + (MOST - LEAST) * warmth);
        const glow = ctx.createRadialGradient(...at, 0, ...at, radius);
        glow.addColorStop(0, `rgb(${colour} / ${0.25 + (0.7 * (warmth - threshold)) / (1 - threshold)})`);
        glow.addColorStop(1, `rgb(${colour} / 0)`);
        ctx.beginPath();
        circle(ctx, at, radius);
        fill(ctx, glow);
      }
    }
  },
});

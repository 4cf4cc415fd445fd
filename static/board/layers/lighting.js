// Dusk and darkness, and the pools that lights cut into them.

import { computed } from "@preact/signals";
import { view } from "../../net/session.js";
import { createMask, drawMask, pathOf } from "../masks.js";
import { addLayer } from "../registry.js";
import { stillMap } from "../still-map.js";

/** @import { LightView as Light } from "../../net/types.js" */

/** Even full darkness leaves the map readable: it is the fog that keeps secrets. @type {Record<string, number>} */
const GLOOM = { dim: 0.3, dark: 0.58 };

const GM_SHARE = 0.6; // The GM has to work in it.

const ambient = computed(() => view.value.rules.ambient_light);
const lights = computed(() => view.value.lighting);
const canvas = document.createElement("canvas");

/** @type {(ctx: CanvasRenderingContext2D, light: Light, stops: [number, string][]) => void} */
function shine(ctx, { at: [x, y], range, rings }, stops) {
  const glow = ctx.createRadialGradient(x, y, 0, x, y, range);
  for (const [share, colour] of stops) glow.addColorStop(share, colour);
  ctx.fillStyle = glow;
  ctx.fill(pathOf(rings), "evenodd");
}

const mask = computed(() => {
  if (!GLOOM[ambient.value]) return null;
  const ctx = createMask(canvas, stillMap.value, "#0b1026");
  for (const light of lights.value)
    shine(ctx, light, [
      [0.55, "#000"],
      [0.96, "#0008"],
      [1, "#0000"],
    ]);
  ctx.globalCompositeOperation = "source-over";
  for (const light of lights.value)
    shine(ctx, light, [
      [0, `${light.colour}55`],
      [1, `${light.colour}00`],
    ]);
  return { canvas };
});

addLayer({
  id: "lighting",
  z: 105,
  draw(ctx, scene) {
    const share = view.value.you.role === "gm" ? GM_SHARE : 1;
    if (mask.value) drawMask(ctx, scene, mask.value.canvas, GLOOM[ambient.value] * share);
  },
});

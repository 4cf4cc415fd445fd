// The lines of a square grid, and the numbers of its columns and rows along the edges of the window.

import { insets } from "../../state.js";
import { visibleBox } from "../camera.js";
import { label, trace } from "../paint.js";
import { showCoordinates } from "../preferences.js";
import { addLayer } from "../registry.js";

const LEAST_PX_A_SQUARE = 6;
const NUMBER_SPACING_PX = 26;

/** @type {(from: number, to: number, step?: number) => number[]} */
function multiples(from, to, step = 1) {
  const first = Math.ceil(from / step) * step;
  return Array.from({ length: Math.max(0, Math.floor((to - first) / step) + 1) }, (_, i) => first + i * step);
}

addLayer({
  id: "grid",
  z: 50,
  still: true,
  draw(ctx, { grid, bounds: [left, bottom, right, top], px }) {
    if (!grid || 1 / px < LEAST_PX_A_SQUARE) return;
    for (const x of multiples(left, right))
      trace(ctx, [
        [x, bottom],
        [x, top],
      ]);
    for (const y of multiples(bottom, top))
      trace(ctx, [
        [left, y],
        [right, y],
      ]);
    Object.assign(ctx, { strokeStyle: "#17140f48", lineWidth: px });
    ctx.stroke();
  },
});

addLayer({
  id: "coordinates",
  z: 480,
  draw(ctx, scene) {
    if (!showCoordinates.value) return;
    const [{ map, px, grid }, bounds] = [scene, visibleBox()];
    const step =
      [1, 2, 5, 10, 20, 50, 100, 500].find((units) => units / px >= NUMBER_SPACING_PX * (grid ? 1 : 2)) ?? 1000;
    const [middle, style] = [grid ? 0.5 : 0, { size: 10 }];
    const row = Math.max(-10 * px, bounds[1] + (insets.value.bottom + 10) * px);
    const column = Math.max(-14 * px, bounds[0] + (insets.value.left + 14) * px);
    for (const x of multiples(Math.max(0, bounds[0]), Math.min(map.width - middle, bounds[2]), step)) {
      label(ctx, scene, String(x), [x + middle, row], style);
    }
    for (const y of multiples(Math.max(0, bounds[1]), Math.min(map.height - middle, bounds[3]), step)) {
      label(ctx, scene, String(y), [column, y + middle], style);
    }
  },
});

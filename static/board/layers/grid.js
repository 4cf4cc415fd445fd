// The lines of a grid, and the numbers of its columns and rows along the edges of the window.

import { insets } from "../../state.js";
import { visibleBox } from "../camera.js";
import { label, stroke } from "../paint.js";
import { showCoordinates } from "../preferences.js";
import { addLayer } from "../registry.js";
import { underMiniatures } from "../screen/miniatures.js";
import { wholeNumbers } from "../surfaces/cells.js";

const LEAST_PX_A_SQUARE = 6;
const NUMBER_SPACING_PX = 26;
const NUMBER_STEPS = [1, 2, 5, 10, 20, 50, 100, 500];

addLayer({
  id: "grid",
  z: 50,
  still: true,
  draw(ctx, { surface, map, bounds: [left, bottom, right, top], px }) {
    if (1 / px < LEAST_PX_A_SQUARE) return;
    surface.traceGrid(ctx, [
      Math.max(0, left),
      Math.max(0, bottom),
      Math.min(map.width, right),
      Math.min(map.height, top),
    ]);
    // Miniatures are moved by counting squares.
    if (underMiniatures.value) stroke(ctx, "#17140f88", 1.5 * px);
    else stroke(ctx, "#17140f50", px);
  },
});

/**
 * The numbers that fit on a stretch of an axis, and where each lies.
 * @type {(axis: import("../surfaces/index.js").Axis, from: number, to: number, px: number) => [string, number][]}
 */
function numbersOn({ first, pitch }, from, to, px) {
  const step = NUMBER_STEPS.find((count) => (count * pitch) / px >= NUMBER_SPACING_PX) ?? 1000;
  const [low, high] = [from, to].map((end) => (end - first) / pitch / step);
  return wholeNumbers(Math.max(0, Math.ceil(low)), Math.floor(high)).map((i) => [
    String(i * step),
    first + i * step * pitch,
  ]);
}

addLayer({
  id: "coordinates",
  z: 480,
  draw(ctx, scene) {
    if (!showCoordinates.value) return;
    const [{ map, px, surface, view }, [left, bottom, right, top]] = [scene, visibleBox()];
    const [across, up] = surface.axes(view.unit.per);
    const row = Math.max(-10 * px, bottom + (insets.value.bottom + 10) * px);
    const column = Math.max(-14 * px, left + (insets.value.left + 14) * px);
    for (const [text, x] of numbersOn(across, left, Math.min(map.width - across.first / 2, right), px))
      label(ctx, scene, text, [x, row], { size: 10 });
    for (const [text, y] of numbersOn(up, bottom, Math.min(map.height - up.first / 2, top), px))
      label(ctx, scene, text, [column, y], { size: 10 });
  },
});

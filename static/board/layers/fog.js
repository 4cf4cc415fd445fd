// Fog of war: black where nobody has been, dim where they have, clear where they look. The GM sees through it.

import { computed } from "@preact/signals";
import { localName } from "../../i18n.js";
import { view } from "../../net/session.js";
import { createMask, drawMask, pathOf } from "../masks.js";
import { circle, INK, label, outlined } from "../paint.js";
import { addLayer } from "../registry.js";
import { distance } from "../shapes.js";
import { stillMap } from "../still-map.js";

/** @import { FogView as Fog } from "../../net/types.js" */

const FOG = "#14161c";
const PATCH = 32; // Cells along the side of a patch of explored ground.
const REMEMBERED = 0.42; // How much of the fog is lifted from explored ground.
const SENT_BEYOND = 0.6; // Cells round explored ground in which sight is drawn.
const GM_OPACITY = 0.33;
const NAME_ROOM_PX = 64;

const fog = computed(() => view.value.fog);
const canvas = document.createElement("canvas");

/** Each run of explored cells in a patch: its left, its bottom and its length, in cells. @param {[string, string]} patch */
function* runsOf([key, hex]) {
  const [left, bottom] = key.split(",").map((index) => Number(index) * PATCH);
  for (let row = 0; row < PATCH; row++) {
    const bits = Number.parseInt(hex.slice(row * 8, row * 8 + 8), 16)
      .toString(2)
      .padStart(PATCH, "0");
    for (const run of bits.matchAll(/1+/g)) yield [left + run.index, bottom + row, run[0].length];
  }
}

/** @type {(runs: number[][], cell: number, margin: number) => Path2D} */
function pathOfRuns(runs, cell, margin) {
  const path = new Path2D();
  for (const [x, y, length] of runs) {
    path.rect((x - margin) * cell, (y - margin) * cell, (length + 2 * margin) * cell, (1 + 2 * margin) * cell);
  }
  return path;
}

const mask = computed(() => {
  if (!fog.value) return null;
  const { cell, explored, sight, revealed } = fog.value;
  const ctx = createMask(canvas, stillMap.value, FOG);
  // Sight ends on a wall's centre line. A stroke along its edge lets the whole wall show.
  ctx.lineWidth = cell * 0.7;

  const runs = Object.values(explored)
    .flatMap(Object.entries)
    .flatMap((patch) => [...runsOf(patch)]);
  const remembered = pathOfRuns(runs, cell, 0);
  ctx.fill(remembered);
  ctx.stroke(remembered);
  // Lifted in full and then filled in from behind, so that where fill and stroke overlap is no lighter.
  ctx.globalCompositeOperation = "destination-over";
  ctx.globalAlpha = 1 - REMEMBERED;
  ctx.fillRect(0, 0, stillMap.value.width, stillMap.value.height);

  ctx.globalCompositeOperation = "destination-out";
  ctx.globalAlpha = 1;
  /** @param {string[]} rings */
  const lift = (rings) => {
    const path = pathOf(rings);
    ctx.fill(path, "evenodd");
    ctx.stroke(path);
  };
  lift(revealed);
  // A sliver of sight may pass between the cells' centres, over ground that players are not sent.
  ctx.clip(pathOfRuns(runs, cell, SENT_BEYOND));
  Object.values(sight).forEach(lift);
  return { canvas };
});

addLayer({
  id: "fog",
  z: 110,
  draw(ctx, scene) {
    if (!mask.value || !fog.value) return;
    const seesAll = view.value.you.role === "gm";
    drawMask(ctx, scene, mask.value.canvas, seesAll ? GM_OPACITY : 1);
    if (seesAll) outlineVeils(ctx, scene, fog.value);
    else markLastSeen(ctx, scene, fog.value);
  },
});

/** @type {(ctx: CanvasRenderingContext2D, scene: import("../registry.js").Scene, fog: Fog) => void} */
function outlineVeils(ctx, { px }, { revealed, covered }) {
  ctx.lineWidth = 1.5 * px;
  ctx.fillStyle = "rgb(20 22 28 / 0.35)";
  ctx.fill(pathOf(covered), "evenodd");
  ctx.strokeStyle = INK.light;
  ctx.setLineDash([6 * px, 5 * px]);
  ctx.stroke(pathOf(revealed));
  ctx.setLineDash([1 * px, 5 * px]);
  ctx.stroke(pathOf(covered));
}

/** @type {(ctx: CanvasRenderingContext2D, scene: import("../registry.js").Scene, fog: Fog) => void} */
function markLastSeen(ctx, scene, fog) {
  ctx.globalAlpha = 0.8;
  /** @type {import("../shapes.js").Point[]} */
  const named = [];
  for (const { name, at, width } of Object.values(fog.last_seen)) {
    ctx.beginPath();
    circle(ctx, at, width * 0.45);
    outlined(ctx, scene, INK.light, 1.5, [4, 5]);
    label(ctx, scene, "?", at, { size: 14, plate: "transparent" });
    const isCrowded = named.some((other) => distance(at, other) < NAME_ROOM_PX * scene.px);
    if (isCrowded) continue;
    named.push(at);
    label(ctx, scene, localName(name), at, { size: 11, dy: width / 2 / scene.px + 10 });
  }
}

// Labels about a base, such as the odds of an attack on it. They cover no base, and no name if they can help it.
import { signal } from "@preact/signals";
import { allModels, centreOf, radiusOf } from "./bases.js";
import { placeApart, placeBeside } from "./label-place.js";
import { circle, fill, font, INK, label, outlined, trace } from "./paint.js";
import { isWithin } from "./shapes.js";

/** @import { Disc, Place, Room } from "./label-place.js" */
/** @import { Scene } from "./registry.js" */
/** @import { Point } from "./shapes.js" */

/** Where the models' names were last written. */
export const namePlaces = signal(/** @type {Place[]} */ ([]));

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, leader: [Point, Point]) => void} */
export function drawLeader(ctx, scene, leader) {
  ctx.beginPath();
  trace(ctx, leader);
  outlined(ctx, scene, INK.light, 1);
  ctx.beginPath();
  circle(ctx, leader[0], 2.2 * scene.px);
  fill(ctx, INK.light);
}

/** The room for one layer's labels. Each that is written takes some of it. @type {(scene: Scene) => Room} */
export function roomForLabels({ bounds, px }) {
  const bases = allModels.value.map((model) => ({ centre: centreOf(model), radius: radiusOf(model) }));
  return { bases: bases.filter(({ centre, radius }) => isWithin(bounds, centre, radius)), labels: [], bounds, px };
}

/**
 * Writes lines about a base. One that is `beside` only is left out where there is no room for it there.
 * @param {CanvasRenderingContext2D} ctx @param {Scene} scene @param {Room} room @param {Disc} disc @param {string[]} lines
 * @param {{size?: number, colour?: string, plate?: string, beside?: boolean}} [style]
 */
export function labelBase(ctx, scene, room, disc, lines, { size = 12, beside, ...style } = {}) {
  ctx.font = font(size);
  const [width, height] = [Math.max(...lines.map((line) => ctx.measureText(line).width)) + size, size * 1.55];
  const extent = /** @type {Point} */ ([width * scene.px, height * lines.length * scene.px]);
  const withNames = { ...room, labels: [...room.labels, ...namePlaces.value] };
  const place =
    placeBeside(disc, extent, withNames) ??
    (beside ? placeBeside(disc, extent, room) : placeApart(disc, extent, withNames));
  if (!place) return;
  room.labels.push(place);
  if (place.leader) drawLeader(ctx, scene, place.leader);
  const [left, , right, top] = place.box;
  lines.forEach((line, row) => {
    label(ctx, scene, line, [(left + right) / 2, top], { ...style, size, dy: (row + 0.5) * height });
  });
}

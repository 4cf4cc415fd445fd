// One model's base: its side's rim and emblem, its portrait or initials, and the nose that shows its facing.
import { facingMatters } from "../bases.js";
import { circle, fill, font, INK, stroke, trace } from "../paint.js";
import { radians, towards } from "../shapes.js";
import { sideLook } from "../sides.js";
import { picture, resolutionOf, sprite, stamp } from "../sprites.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** How far the sprite reaches, in radii: past the base, for its shadow. */
const EXTENT = 1.3;
const LEAST_RADIUS_PX = 4;
const FALLEN = { colour: "#8d8a83", shade: "#3b3936" };

/** @type {(model: Model) => string} */
export const nameOf = (model) => model.name || model.id;

/** "Orc archer 3" is O3, "Ana Luz" AL and "Ana" An. @param {string} name */
export function initialsOf(name) {
  const words = name
    .trim()
    .split(/\s+/)
    .map((word) => [...word]);
  const number = name.match(/(?<=\D)\d{1,2}$/)?.[0];
  const second = words.length > 1 ? words[words.length - 1][0] : words[0][1];
  return (words[0][0] ?? "").toUpperCase() + (number ?? second ?? "");
}

/** @type {(ctx: CanvasRenderingContext2D, model: Model, portrait: HTMLImageElement | null) => void} */
function paintFace(ctx, model, portrait) {
  const side = sideLook(model.side);
  const { colour, shade } = model.defeated ? FALLEN : side;
  for (const radius of model.defeated ? [] : [1.12, 1.02]) {
    ctx.beginPath();
    circle(ctx, [0.08, 0.12], radius);
    fill(ctx, "#0c0a0640");
  }
  const light = ctx.createLinearGradient(-1, -1, 1, 1);
  light.addColorStop(0, "#ffffff60");
  light.addColorStop(0.5, "#ffffff00");
  light.addColorStop(1, "#00000030");
  ctx.beginPath();
  circle(ctx, [0, 0], 0.96);
  fill(ctx, colour);
  fill(ctx, light);
  stroke(ctx, INK.dark, 0.08);

  ctx.save();
  if (portrait) {
    const crop = Math.min(portrait.width, portrait.height);
    ctx.beginPath();
    circle(ctx, [0, 0], 0.77);
    ctx.clip();
    ctx.imageSmoothingQuality = "high";
    ctx.drawImage(
      portrait,
      (portrait.width - crop) / 2,
      (portrait.height - crop) / 4,
      crop,
      crop,
      -0.77,
      -0.77,
      1.54,
      1.54,
    );
    ctx.restore();
    ctx.save();
    ctx.transform(0.32, 0, 0, 0.32, -0.64, 0.64);
    Object.assign(ctx, { fillStyle: colour, strokeStyle: INK.dark, lineWidth: 0.25 });
    ctx.fill(new Path2D(side.emblem));
    ctx.stroke(new Path2D(side.emblem));
  } else {
    ctx.scale(0.84, 0.84);
    ctx.fillStyle = shade;
    ctx.fill(new Path2D(side.emblem));
    ctx.scale(0.01, 0.01);
    Object.assign(ctx, {
      font: font(88, 750),
      textAlign: "center",
      fillStyle: INK.light,
      strokeStyle: shade,
      lineWidth: 18,
    });
    ctx.strokeText(initialsOf(nameOf(model)), 0, 31, 140);
    ctx.fillText(initialsOf(nameOf(model)), 0, 31, 140);
  }
  ctx.restore();
  if (!model.defeated) return;
  ctx.beginPath();
  trace(ctx, [
    [-0.6, -0.6],
    [0.6, 0.6],
  ]);
  trace(ctx, [
    [-0.6, 0.6],
    [0.6, -0.6],
  ]);
  stroke(ctx, INK.dark, 0.3);
  stroke(ctx, "#e9e2d2", 0.14);
}

/** @type {(ctx: CanvasRenderingContext2D, centre: Point, radius: number, facing: number, px: number) => void} */
function drawNose(ctx, centre, radius, facing, px) {
  const length = Math.min(radius * 0.42, 12 * px + radius * 0.08);
  const half = (length / radius) * 52;
  ctx.beginPath();
  ctx.moveTo(...towards(centre, facing, radius + length * 0.75));
  ctx.arc(centre[0], centre[1], radius - length * 0.3, radians(facing - half), radians(facing + half));
  ctx.closePath();
  fill(ctx, INK.light);
  stroke(ctx, INK.dark, px);
}

/** The ground that a base takes, in its side's colour. @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, centre: Point) => void} */
function drawPlinth(ctx, { surface, px }, model, centre) {
  const { colour, shade } = model.defeated ? FALLEN : sideLook(model.side);
  ctx.beginPath();
  surface.traceRing(ctx, centre, model.width, 0);
  fill(ctx, `${colour}70`);
  stroke(ctx, shade, 1.5 * px);
}

/** The radius that a base is drawn with: true to scale, but never too small to find. @type {(model: Model, scene: Scene) => number} */
export const drawnRadius = (model, { px, surface }) => Math.max(surface.tokenRadius(model.width), LEAST_RADIUS_PX * px);

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, centre: Point, facing: number) => void} */
export function drawBase(ctx, scene, model, centre, facing) {
  if (scene.surface.needsPlinth(model.width)) drawPlinth(ctx, scene, model, centre);
  const radius = drawnRadius(model, scene);
  const portrait = model.portrait ? picture(model.portrait) : null;
  // Sizes go up in steps, so that zooming does not paint a new sprite for every frame.
  const pixels = Math.min(
    768,
    Math.ceil(1.3 ** Math.ceil(Math.log(2 * EXTENT * radius * resolutionOf(ctx)) / Math.log(1.3))),
  );
  const face = portrait ? model.portrait : initialsOf(nameOf(model));
  const image = sprite(
    `base ${face} ${sideLook(model.side).colour} ${model.defeated} ${pixels}`,
    pixels,
    pixels,
    (brush) => {
      brush.setTransform(pixels / 2 / EXTENT, 0, 0, pixels / 2 / EXTENT, pixels / 2, pixels / 2);
      paintFace(brush, model, portrait);
    },
  );
  stamp(ctx, image, centre[0] - radius * EXTENT, centre[1] - radius * EXTENT, 2 * radius * EXTENT, 2 * radius * EXTENT);
  if (facingMatters.value && !model.defeated) drawNose(ctx, centre, radius, facing, scene.px);
}

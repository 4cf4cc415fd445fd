// One model's base: its side's rim and emblem, its portrait, picture or initials, and the nose that shows its facing.
import { facingMatters } from "../bases.js";
import { circle, fill, font, INK, stroke, trace } from "../paint.js";
import { radians, towards } from "../shapes.js";
import { sideLook } from "../sides.js";
import { picture, pictureAt, resolutionOf, sprite, stamp } from "../sprites.js";
import { iconAddress, iconOf } from "./icons.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** How far the sprite reaches, in radii: past the base, for its shadow. */
const EXTENT = 1.3;
/** The radius of the face within the rim, and half the side of a picture on it, in radii. */
const [FACE, ICON] = [0.8, 0.63];
const LEAST_RADIUS_PX = 4;
const FALLEN = { colour: "#8d8a83", shade: "#3b3936" };

/** @type {(model: Model) => string} */
export const nameOf = (model) => model.name || model.id;

/** What tells "Wolf 2" from the rest of its pack. @param {string} name */
export const numberOf = (name) => name.match(/(?<=\D)\d{1,2}$/)?.[0];

/** "Orc archer 3" is O3, "Ana Luz" AL and "Ana" An. @param {string} name */
export function initialsOf(name) {
  const words = name
    .trim()
    .split(/\s+/)
    .map((word) => [...word]);
  const second = words.length > 1 ? words[words.length - 1][0] : words[0][1];
  return (words[0][0] ?? "").toUpperCase() + (numberOf(name) ?? second ?? "");
}

/** @type {(ctx: CanvasRenderingContext2D, portrait: HTMLImageElement) => void} */
function paintPortrait(ctx, portrait) {
  const { width, height } = portrait;
  const crop = Math.min(width, height);
  ctx.save();
  ctx.clip();
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(portrait, (width - crop) / 2, (height - crop) / 4, crop, crop, -FACE, -FACE, 2 * FACE, 2 * FACE);
  ctx.restore();
}

/** The side's shape at the rim, with the model's number in it. @type {(ctx: CanvasRenderingContext2D, emblem: string, colour: string, number?: string) => void} */
function paintEmblem(ctx, emblem, colour, number) {
  const size = number ? 0.5 : 0.3;
  ctx.transform(size, 0, 0, size, -0.68, 0.64);
  Object.assign(ctx, { fillStyle: colour, strokeStyle: INK.dark, lineWidth: 0.07 / size });
  ctx.fill(new Path2D(emblem));
  ctx.stroke(new Path2D(emblem));
  if (!number) return;
  ctx.scale(0.01, 0.01);
  Object.assign(ctx, { font: font(135, 800), textAlign: "center", fillStyle: INK.dark });
  ctx.fillText(number, 0, 47, 130);
}

/** @type {(ctx: CanvasRenderingContext2D, model: Model, face: HTMLImageElement | null) => void} */
function paintFace(ctx, model, face) {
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
  if (face) {
    ctx.beginPath();
    circle(ctx, [0, 0], FACE);
    fill(ctx, shade);
    if (model.portrait) paintPortrait(ctx, face);
    else ctx.drawImage(face, -ICON, -ICON, 2 * ICON, 2 * ICON);
    paintEmblem(ctx, side.emblem, colour, numberOf(nameOf(model)));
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
  const icon = iconOf(model);
  const face = model.portrait ? picture(model.portrait) : icon ? pictureAt(iconAddress(icon)) : null;
  // Sizes go up in steps, so that zooming does not paint a new sprite for every frame.
  const pixels = Math.min(
    768,
    Math.ceil(1.3 ** Math.ceil(Math.log(2 * EXTENT * radius * resolutionOf(ctx)) / Math.log(1.3))),
  );
  const key = face ? `${model.portrait ?? icon} ${numberOf(nameOf(model))}` : initialsOf(nameOf(model));
  const image = sprite(
    `base ${key} ${sideLook(model.side).colour} ${model.defeated} ${pixels}`,
    pixels,
    pixels,
    (brush) => {
      brush.setTransform(pixels / 2 / EXTENT, 0, 0, pixels / 2 / EXTENT, pixels / 2, pixels / 2);
      paintFace(brush, model, face);
    },
  );
  stamp(ctx, image, centre[0] - radius * EXTENT, centre[1] - radius * EXTENT, 2 * radius * EXTENT, 2 * radius * EXTENT);
  if (facingMatters.value && !model.defeated) drawNose(ctx, centre, radius, facing, scene.px);
}

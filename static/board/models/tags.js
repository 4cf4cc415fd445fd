// What is written on the bases: health, conditions and altitude.
import { formatNumber, localName, t } from "../../i18n.js";
import { heightOf, print, printLine, widthOf } from "../lettering.js";
import { fill, font, INK, stroke } from "../paint.js";
import { clamp } from "../shapes.js";
import { pictureAt } from "../sprites.js";
import { initialsOf } from "./base.js";
import { drawDying } from "./dying.js";
import { CONDITION_ICONS, iconAddress } from "./icons.js";

/** @import { Model } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */
/** @typedef {import("../motion/poses.js").Pose & {radius: number}} Placed */
/** @typedef {{name: string, path?: string, icon?: string}} Condition */

const LEAST_RADIUS_PX = 7;
const MOST_PIPS = 3;
const LINE_PX = heightOf();

/** Drawn states, as SVG strokes within 8 of the origin. */
const PICTOGRAMS = {
  riding: "M-4 4.500H-2.500C-8-7 8-7 2.500 4.500H4",
  prone: "M-5 2H1L5 4M-4.500-2h.01M-1 2L2-2",
  kneeling: "M0-5h.01M0-2V1L3 2V5M0 1L-1 5H-4",
  hidden: "M-6 0Q0-6 6 0Q0 6-6 0M-5 5L5-5",
  hiding: "M-6-1Q0 5 6-1M-4 2L-5 4M0 2.500V5M4 2L5 4",
  in_canopy: "M0-5L4 2H-4ZM0 2V5",
  dodging: "M0-5L4.500-3V0Q4.500 4 0 5.500Q-4.500 4-4.500 0V-3Z",
  helped: "M-4 0L0-4L4 0M-4 4.500L0 .500L4 4.500",
  surprised: "M0-5V1M0 5h.01",
};

/** A model's states and effects: a word for each, and a pictogram for some. @type {(model: Model) => Condition[]} */
export function conditionsOf(model) {
  const names = {
    riding: t("Mounted"),
    prone: t("Prone"),
    kneeling: t("Kneeling"),
    hidden: t("Hidden"),
    hiding: t("Hiding"),
    in_canopy: t("In the canopy"),
    surprised: t("Surprised"),
    dodging: t("Dodging"),
    helped: t("Helped"),
  };
  const states = /** @type {(keyof typeof names)[]} */ (Object.keys(names)).filter((state) => model[state]);
  const effects = (model.effects ?? []).map((effect) => ({
    name: localName(effect.name),
    icon: CONDITION_ICONS.get(effect.condition ?? ""),
  }));
  return [...states.map((state) => ({ name: names[state], path: PICTOGRAMS[state] })), ...effects];
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
function drawPips(ctx, scene, { model, centre, radius }) {
  const all = conditionsOf(model);
  /** @type {Condition[]} */
  const shown = all.length > MOST_PIPS ? [...all.slice(0, MOST_PIPS - 1), { name: "…" }] : all;
  const size = Math.round(clamp((radius / scene.px) * 0.8, 13, 24));
  shown.forEach(({ name, path, icon }, i) => {
    const image = icon && pictureAt(iconAddress(icon));
    const [left, top] = [centre[0] + radius * 0.3, centre[1] + radius * 1.1 - i * (size - 1) * scene.px];
    print(
      ctx,
      scene,
      `pip ${image ? icon : ""} ${name}`,
      [left, top - size * scene.px, left + size * scene.px, top],
      (brush) => {
        brush.transform(size / 18, 0, 0, size / 18, size / 2, size / 2);
        brush.roundRect(-8, -8, 16, 16, path ? 8 : 4);
        fill(brush, path ? INK.light : image ? "#4b2a86" : "#d9c2ff");
        stroke(brush, image ? "#d9c2ff" : INK.dark, image ? 1 : 1.5);
        Object.assign(brush, { font: font(10, 800), textAlign: "center", fillStyle: INK.dark, lineWidth: 2.2 });
        if (image) brush.drawImage(image, -6.5, -6.5, 13, 13);
        else if (path) brush.stroke(new Path2D(path));
        else brush.fillText(initialsOf(name), 0, 3.6, 13);
      },
    );
  });
}

/** The number alone, at the base's top left. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
function drawAltitude(ctx, scene, { model, centre: [x, y], radius }) {
  if (!model.altitude) return;
  const text = `↑${formatNumber(model.altitude * scene.view.unit.per, 1)}`;
  const [right, bottom] = [x - radius * 0.45, y + radius * 0.5];
  printLine(
    ctx,
    scene,
    text,
    [right - widthOf(text) * scene.px, bottom, right, bottom + LINE_PX * scene.px],
    "#a9dcff",
  );
}

/** A bar for the wounded only. Where the numbers are secret, "hurt" shows as half. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
function drawHealth(ctx, { px }, { model, centre: [x, y], radius }) {
  const share =
    model.max_hp && typeof model.hp === "number" ? model.hp / model.max_hp : model.health === "hurt" ? 0.5 : 1;
  if (share >= 1) return;
  const [left, bottom, width, height] = [
    x - radius * 0.75,
    y - radius,
    radius * 1.5,
    clamp(radius * 0.16, 3 * px, 6 * px),
  ];
  ctx.fillStyle = INK.dark;
  ctx.fillRect(left - px, bottom - px, width + 2 * px, height + 2 * px);
  ctx.fillStyle = share > 0.5 ? "#8fe08a" : share > 0.25 ? INK.charge : INK.refused;
  ctx.fillRect(left, bottom, width * Math.max(0, share), height);
}

/** @type {(placed: Placed, px: number) => boolean} */
export const bearsTags = ({ model, radius }, px) => !model.defeated && radius / px >= LEAST_RADIUS_PX;

/** Health, conditions and altitude. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
export function drawMarks(ctx, scene, placed) {
  if (!bearsTags(placed, scene.px) || (placed.upright ?? 1) < 1) return;
  (placed.model.dying ? drawDying : drawHealth)(ctx, scene, placed);
  drawPips(ctx, scene, placed);
  drawAltitude(ctx, scene, placed);
}

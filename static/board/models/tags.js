// What is written on and under the bases: health, conditions and names.
import { formatNumber, localName, t } from "../../i18n.js";
import { held } from "../drag.js";
import { heightOf, print, printLine, widthOf } from "../lettering.js";
import { fill, font, INK, outlined, stroke, trace } from "../paint.js";
import { bearing, boxOf, clamp, distance, overlaps, towards } from "../shapes.js";
import { pictureAt } from "../sprites.js";
import { initialsOf, nameOf } from "./base.js";
import { drawDying } from "./dying.js";
import { CONDITION_ICONS, iconAddress } from "./icons.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */
/** @import { Box } from "../shapes.js" */
/** @typedef {import("../motion/poses.js").Pose & {radius: number}} Placed */
/** @typedef {{name: string, path?: string, icon?: string}} Condition */

const LEAST_RADIUS_PX = 7;
const MOST_LETTERS = 16;
const MOST_PIPS = 3;
const LEAST_RADIUS_FOR_NAMES_PX = 9;
/** So few models are named at any zoom at which their bases can be read. */
const FEW = 30;
const LINE_PX = heightOf();
const MOST_LINES = 6;
const NAME_GAP_PX = 4;

/** Places for a name, in radii from the middle of its base. @type {Point[]} */
const [BELOW, ABOVE, RIGHT, LEFT] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];
/** Beside the base, else beyond one or two of its neighbours. */
const ANYWHERE = [1, 3.4, 5.8].flatMap((far) =>
  [BELOW, ABOVE, RIGHT, LEFT].map(([x, y]) => /** @type {Point} */ ([x * far, y * far])),
);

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
function conditionsOf(model) {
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

/** Ties a name that stands apart to its base. @type {(ctx: CanvasRenderingContext2D, scene: Scene, centre: Point, radius: number, box: Box) => void} */
function drawLeader(ctx, scene, centre, radius, [left, bottom, right, top]) {
  /** @type {Point} */
  const end = [clamp(centre[0], left, right), clamp(centre[1], bottom, top)];
  if (distance(centre, end) < 2 * radius) return;
  ctx.beginPath();
  trace(ctx, [towards(centre, bearing(centre, end), radius), end]);
  outlined(ctx, scene, INK.light, 1.5);
}

/** @type {(text: string) => string} */
const shortened = (text) =>
  [...text].length > MOST_LETTERS ? `${[...text].slice(0, MOST_LETTERS - 1).join("")}…` : text;

/** @type {(placed: Placed, px: number) => boolean} */
const bearsTags = ({ model, radius }, px) => !model.defeated && radius / px >= LEAST_RADIUS_PX;

/** Health, conditions and altitude. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
export function drawMarks(ctx, scene, placed) {
  if (!bearsTags(placed, scene.px) || (placed.upright ?? 1) < 1) return;
  (placed.model.dying ? drawDying : drawHealth)(ctx, scene, placed);
  drawPips(ctx, scene, placed);
  drawAltitude(ctx, scene, placed);
}

/**
 * A name is written only where it covers no base and no other name. The models in focus come first, have their
 * conditions in words too, and look further out for room.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, models: Placed[], inFocus: (string | null)[], allNames: boolean, alsoTaken: Box[]) => void}
 */
export function drawNames(ctx, scene, models, inFocus, allNames, alsoTaken) {
  const { px } = scene;
  const standing = models.filter((placed) => bearsTags(placed, px));
  const taken = [...models.map(({ centre, radius }) => boxOf([centre], radius)), ...alsoTaken];
  /** Writes lines at the first of the places that is free. @type {(placed: Placed, lines: string[], places: Point[]) => void} */
  const write = ({ centre: [x, y], radius }, lines, places) => {
    const [width, height] = [Math.max(...lines.map((line) => widthOf(line))) * px, lines.length * (LINE_PX + 1) * px];
    const boxes = places.map(([across, up]) => {
      /** @type {(way: number, size: number) => number} */
      const offset = (way, size) => way * radius + Math.sign(way) * (NAME_GAP_PX * px + size / 2) - size / 2;
      const [left, bottom] = [x + offset(across, width), y + offset(up, height)];
      return /** @type {Box} */ ([left, bottom, left + width, bottom + height]);
    });
    const box = boxes.find((one) => !taken.some((other) => overlaps(one, other)));
    if (!box) return;
    taken.push(box);
    drawLeader(ctx, scene, [x, y], radius, box);
    lines.forEach((text, row) => {
      const [left, top] = [box[0] + (width - widthOf(text) * px) / 2, box[3] - row * (LINE_PX + 1) * px];
      printLine(
        ctx,
        scene,
        text,
        [left, top - LINE_PX * px, left + widthOf(text) * px, top],
        row ? "#d9c2ff" : INK.light,
      );
    });
  };

  for (const placed of models.filter(({ model }) => inFocus.includes(model.id) && model.id !== held.value)) {
    const lines = [nameOf(placed.model), ...conditionsOf(placed.model).map(({ name }) => shortened(name))];
    write(placed, lines.slice(0, MOST_LINES), ANYWHERE);
  }
  for (const placed of allNames ? standing : []) {
    const isCrowded = standing.length > FEW && placed.radius / px < LEAST_RADIUS_FOR_NAMES_PX;
    if (isCrowded || inFocus.includes(placed.model.id) || placed.model.id === held.value) continue;
    const { engaged_with, id } = placed.model;
    const mayGoAbove = engaged_with.length > 0 && !scene.view.active.includes(id); // The turn's pointer is there.
    write(placed, [shortened(nameOf(placed.model))], mayGoAbove ? [BELOW, ABOVE] : [BELOW]);
  }
}

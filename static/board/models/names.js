// The models' names. None covers a base or another name.

import { shortened } from "../../i18n.js";
import { drawLeader, namePlaces } from "../base-labels.js";
import { held } from "../drag.js";
import { heightOf, printLine, widthOf } from "../lettering.js";
import { INK } from "../paint.js";
import { isWithin } from "../shapes.js";
import { nameOf } from "./base.js";
import { placeNames } from "./name-places.js";
import { bearsTags, conditionsOf } from "./tags.js";

/** @import { Disc, Place } from "../label-place.js" */
/** @import { Scene } from "../registry.js" */
/** @import { Point } from "../shapes.js" */
/** @import { Placed } from "./tags.js" */

const MOST_LETTERS = 16;
const MOST_LINES = 6;
const LINE_PX = heightOf();
/** So few models are named at any zoom at which their bases can be read, and on leader lines if need be. */
const FEW = 30;
const LEAST_RADIUS_AMONG_MANY_PX = 9;
/** The pointer over the base whose turn it is: how far its middle is from the rim, and its radius. */
const [POINTER_PX, POINTER_RADIUS_PX] = [12, 6];
const [CONDITION_INK, PLATE, FOCUS_PLATE] = ["#d9c2ff", "#1c1a17c8", "#000"];

/** @type {(placed: Placed, isInFocus: boolean) => string[]} */
function linesOf({ model }, isInFocus) {
  if (!isInFocus) return [shortened(nameOf(model), MOST_LETTERS)];
  return [nameOf(model), ...conditionsOf(model).map(({ name }) => shortened(name, MOST_LETTERS))].slice(0, MOST_LINES);
}

/** @type {(scene: Scene, models: Placed[]) => Disc[]} */
function turnPointers({ view, px }, models) {
  return models
    .filter(({ model }) => view.active.includes(model.id))
    .map(({ centre: [x, y], radius }) => ({
      centre: [x, y + radius + POINTER_PX * px],
      radius: POINTER_RADIUS_PX * px,
    }));
}

/**
 * The models in focus are always named, in full and with their conditions in words.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, models: Placed[], inFocus: (string | null)[], allNames: boolean, alsoTaken: Disc[]) => void}
 */
export function drawNames(ctx, scene, models, inFocus, allNames, alsoTaken) {
  const { px, bounds } = scene;
  const areFew = models.filter((placed) => bearsTags(placed, px)).length <= FEW;
  /** @param {Placed} placed */
  const isNamed = (placed) =>
    allNames && bearsTags(placed, px) && (areFew || placed.radius / px >= LEAST_RADIUS_AMONG_MANY_PX);
  const wishes = models
    .filter((placed) => placed.model.id !== held.value && (inFocus.includes(placed.model.id) || isNamed(placed)))
    .map((placed) => {
      const isInFocus = inFocus.includes(placed.model.id);
      const lines = linesOf(placed, isInFocus);
      /** @type {Point} */
      const size = [Math.max(...lines.map((line) => widthOf(line))) * px, lines.length * (LINE_PX + 1) * px];
      // Where all have room, the order stays as it is, or every name would hop as the pointer passes.
      const { centre, radius } = placed;
      return {
        centre,
        radius,
        lines,
        size,
        isInFocus,
        isFirst: isInFocus && !areFew,
        mayStandApart: (isInFocus || areFew) && isWithin(bounds, centre),
      };
    });
  /** @type {Place[]} */
  const labels = [];
  const places = placeNames(wishes, {
    bases: [...models, ...alsoTaken, ...turnPointers(scene, models)],
    labels,
    bounds,
    px,
  });
  for (const { leader } of labels) if (leader) drawLeader(ctx, scene, leader);
  wishes.forEach(({ lines, isInFocus }, index) => {
    const box = places[index]?.box;
    if (!box) return;
    for (const [row, text] of lines.entries()) {
      const [width, top] = [widthOf(text) * px, box[3] - row * (LINE_PX + 1) * px];
      const left = (box[0] + box[2] - width) / 2;
      const [ink, plate] = [row ? CONDITION_INK : INK.light, isInFocus ? FOCUS_PLATE : PLATE];
      printLine(ctx, scene, text, [left, top - LINE_PX * px, left + width, top], ink, plate);
    }
  });
  if (JSON.stringify(labels) !== JSON.stringify(namePlaces.peek())) namePlaces.value = labels;
}

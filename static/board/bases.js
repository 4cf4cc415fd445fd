// Where a model's base is, on the surface that the table is played on.
import { computed } from "@preact/signals";
import { view } from "../net/session.js";
import { cornersRound } from "./shapes.js";
import { SURFACES } from "./surfaces/index.js";
import { CM_PER_SQUARE } from "./surfaces/open-table.js";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {import("../net/types.js").Model} Model */

export const surface = computed(() => SURFACES[view.value?.map.surface ?? "table"]);
/** One square in map units. */
export const squareSize = computed(() => surface.value.square);
export const allModels = computed(() => Object.values(view.value?.models ?? {}));

/** @type {(id: string | null | undefined) => Model | undefined} */
export const modelById = (id) =>
  id && view.value && Object.hasOwn(view.value.models, id) ? view.value.models[id] : undefined;

/** Those of the models that this page knows of. @type {(ids: (string | null | undefined)[]) => Model[]} */
export const modelsOf = (ids) => ids.flatMap((id) => modelById(id) ?? []);

/** @type {(model: Model) => number} */
export const radiusOf = (model) => model.width / 2;

/** The middle of the base when the model stands at `at`. @type {(model: Model, at?: Point) => Point} */
export const centreOf = (model, at = model.at) => surface.value.centreOf(at, model.width);

/** The corners of the square that holds a base, with a margin in map units. @type {(model: Model, margin?: number, centre?: Point) => Point[]} */
export const cornersOf = (model, margin = 0, centre = centreOf(model)) =>
  cornersRound([centre], radiusOf(model) + margin);

/** The `at` that puts a base's middle nearest to a point. @type {(centre: Point, width?: number) => Point} */
export const snapped = (centre, width = 1) => surface.value.snapped(centre, width);

/** How far a point is outside a base; less than 0 inside. @type {(model: Model, point: Point) => number} */
export const gapTo = (model, point) => surface.value.gapTo(point, centreOf(model), model.width);

/**
 * The model under a point, or the nearest within `slop`. Standing models come before the defeated that lie under them.
 * @type {(point: Point, slop?: number, among?: Model[]) => Model | undefined}
 */
export function modelAt(point, slop = 0, among = allModels.value) {
  /** @type {(model: Model) => number} */
  const rank = (model) => Math.max(0, gapTo(model, point)) + (model.defeated ? 1e-3 : 0) + model.width * 1e-5;
  return among.filter((model) => gapTo(model, point) <= slop).sort((a, b) => rank(a) - rank(b))[0];
}

export const inCombat = computed(() => view.value.round !== null);
export const houseRules = computed(() => view.value.rules);
/** Whether zones and charges are in force just now. */
export const zonesInPlay = computed(() => inCombat.value && Boolean(houseRules.value.zones));
export const facingMatters = computed(() => houseRules.value.vision_deg < 360);

/** A house rule's distance in map units. @type {(cm: number) => number} */
export const fromCm = (cm) => (cm * squareSize.value) / CM_PER_SQUARE;

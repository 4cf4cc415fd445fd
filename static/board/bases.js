// Where a model's base is. A model's `at` is its centre on the open table, and its bottom-left square on a grid.
import { computed } from "@preact/signals";
import { view } from "../net/session.js";
import { distance, rounded } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {import("../net/types.js").Model} Model */

export const onGrid = computed(() => view.value?.map.surface === "grid");
/** One square in map units. */
export const squareSize = computed(() => (onGrid.value ? 1 : 2.5));
export const allModels = computed(() => Object.values(view.value?.models ?? {}));

/** @type {(id: string | null | undefined) => Model | undefined} */
export const modelById = (id) =>
  id && view.value && Object.hasOwn(view.value.models, id) ? view.value.models[id] : undefined;

/** @type {(model: Model) => number} */
export const radiusOf = (model) => model.width / 2;

/** The middle of the base when the model stands at `at`. @type {(model: Model, at?: Point) => Point} */
export const centreOf = (model, at = model.at) =>
  onGrid.value ? [at[0] + model.width / 2, at[1] + model.width / 2] : at;

/** The `at` that puts a base's middle nearest to a point. @type {(centre: Point, width?: number) => Point} */
export const snapped = (centre, width = 1) =>
  onGrid.value ? [Math.round(centre[0] - width / 2) + 0, Math.round(centre[1] - width / 2) + 0] : rounded(centre);

/** How far a point is outside a base; less than 0 inside. @type {(model: Model, point: Point) => number} */
export function gapTo(model, point) {
  const [x, y] = centreOf(model);
  const reach = onGrid.value ? Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) : distance([x, y], point);
  return reach - radiusOf(model);
}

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
export const fromCm = (cm) => (cm * squareSize.value) / 2.5;

/** The fight that the GM is setting up. It lives in this browser alone until it begins, so an ambush stays secret. */

import { computed, effect, signal } from "@preact/signals";
import { allModels, inCombat } from "../../board/bases.js";
import { view } from "../../net/view.js";
import { keptForTable } from "../../state.js";
import { kindOf } from "./places.js";

/** @import { Model } from "../../net/types.js" */
/** @import { Place } from "./turns.js" */

/**
 * Where the GM has not said otherwise, `joins`, `hides` and `surprised` follow from the models themselves.
 * @typedef {object} Draft
 * @property {number} step
 * @property {Map<string, boolean>} joins
 * @property {Map<string, boolean>} hides
 * @property {Map<string, boolean>} surprised
 * @property {Map<string, number | null>} stealth What real dice gave.
 * @property {{stealth: Record<string, number>, perception: Record<string, number>} | null} contest
 * @property {"each" | "kind" | "side"} grouping
 * @property {Place[]} places
 * @property {boolean} sorted Whether `places` has been put in order since a total was last typed.
 */

/** @returns {Draft} */
const blank = () => ({
  step: 0,
  joins: new Map(),
  hides: new Map(),
  surprised: new Map(),
  stealth: new Map(),
  contest: null,
  grouping: "each",
  places: [],
  sorted: false,
});

const LISTS = /** @type {const} */ (["joins", "hides", "surprised", "stealth"]);

/** The draft as JSON, with each list as pairs, so that it outlasts a reload. */
const kept = keptForTable("fight-setup", /** @type {Record<string, any>} */ ({}));

export const draft = signal(
  /** @type {Draft} */ ({
    ...blank(),
    ...kept.peek(),
    ...Object.fromEntries(LISTS.map((list) => [list, new Map(kept.peek()[list])])),
  }),
);

draft.subscribe((now) => {
  kept.value = { ...now, ...Object.fromEntries(LISTS.map((list) => [list, [...now[list]]])) };
});

effect(() => {
  if (inCombat.value) draft.value = blank();
});

/** @param {Partial<Draft>} fields */
export function revise(fields) {
  draft.value = { ...draft.value, ...fields };
}

/** @param {(typeof LISTS)[number]} list @param {Model[]} models @param {any} value */
export function mark(list, models, value) {
  revise({ [list]: new Map([...draft.value[list], ...models.map(({ id }) => /** @type {const} */ ([id, value]))]) });
}

export const standing = computed(() => allModels.value.filter((model) => !model.defeated));

const unmet = computed(() => new Set(view.value.fog?.unmet));
/** Under fog, one of the GM's models that no player has come across yet. @param {Model} model */
export const isUnmet = (model) => unmet.value.has(model.id);

/** @param {Model} model */
export const joins = (model) =>
  draft.value.joins.get(model.id) ?? (model.pc || (model.side !== "neutral" && !model.rideable && !isUnmet(model)));
/** @param {Model} model */
export const hides = (model) => draft.value.hides.get(model.id) ?? model.hidden;
/** @param {Model} model */
export const isSurprised = (model) => draft.value.surprised.get(model.id) ?? model.surprised;

export const fighters = computed(() => standing.value.filter(joins));

/** The draft's order, kept true as models come and go. Player characters always have a place of their own. */
export const places = computed(() => {
  const unplaced = new Map(fighters.value.map((model) => [model.id, model]));
  const placed = draft.value.places.map((place) => ({
    ...place,
    models: place.models.filter((id) => unplaced.delete(id)),
  }));
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const model of unplaced.values()) {
    const shared = { each: null, kind: [model.side, kindOf(model)], side: [model.side] }[draft.value.grouping];
    const key = JSON.stringify((!model.pc && shared) || model.id);
    groups.set(key, [...(groups.get(key) ?? []), model.id]);
  }
  const added = [...groups.values()].map((models) => ({ models, initiative: null }));
  return /** @type {Place[]} */ ([...placed.filter((place) => place.models.length), ...added]);
});

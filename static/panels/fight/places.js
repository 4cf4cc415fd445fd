/** Rearranging an order of places. Each function gives a new list. */

/** @import { Place } from "./turns.js" */

/** @param {Place[]} places @param {number} index @param {-1 | 1} by */
export function moved(places, index, by) {
  return places.toSpliced(index, 1).toSpliced(index + by, 0, places[index]);
}

/** The place joins the one before it. @param {Place[]} places @param {number} index */
export function merged(places, index) {
  const before = places[index - 1];
  return places.toSpliced(index - 1, 2, { ...before, models: [...before.models, ...places[index].models] });
}

/** A model leaves a shared place for its own, just after. @param {Place[]} places @param {number} index @param {string} id */
export function split(places, index, id) {
  const place = places[index];
  return places.toSpliced(
    index,
    1,
    { ...place, models: place.models.filter((other) => other !== id) },
    { ...place, models: [id] },
  );
}

/** "Orc 3" is of the kind "Orc". @param {import("../../net/types.js").Model} model */
export const kindOf = (model) => model.name.replace(/[\s#-]*\d+$/, "") || model.name;

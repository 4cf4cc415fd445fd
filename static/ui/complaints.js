/** Takes what the server says of one field to that field's control. */

import { topDialog } from "./overlay.js";

/**
 * Finds the control whose `name` is the end of the field's path, such as "weapons[0].damage" for
 * "fields.weapons[0].damage". Unfolds what hides it, and returns whether there was one in sight.
 * @param {string} field
 * @param {string} sentence
 */
export function complainAt(field, sentence) {
  const page = topDialog() ?? document;
  const controls = /** @type {HTMLInputElement[]} */ ([...page.querySelectorAll(".field [name]")]);
  const named = controls.filter(({ name }) => `.${field}`.endsWith(`.${name}`));
  for (const fold of page.querySelectorAll("details")) fold.open ||= named.some((one) => fold.contains(one));
  const control = named.find(({ offsetParent }) => offsetParent);
  control?.dispatchEvent(new CustomEvent("complaint", { detail: sentence, bubbles: true }));
  control?.focus();
  return control !== undefined;
}

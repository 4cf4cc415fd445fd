/** What this browser is doing, as opposed to what the table is. None of it reaches the server by itself. */

import { computed, effect, signal } from "@preact/signals";
import { boot } from "./net/boot.js";
import { view } from "./net/view.js";

/** The ids of the selected models. */
export const selection = signal(/** @type {string[]} */ ([]));

/** The selected model, when there is exactly one. */
export const selectedModel = computed(() =>
  selection.value.length === 1 ? (view.value?.models[selection.value[0]] ?? null) : null,
);

/** The id of the model under the pointer. */
export const hovered = signal(/** @type {string | null} */ (null));

/** The id of the board tool in hand. */
export const activeTool = signal("move");

/** Fields to add to every move, such as `reckless`. */
export const moveOptions = signal(/** @type {{reckless?: boolean}} */ ({}));

/** The id of the open panel. */
export const openPanel = signal(/** @type {string | null} */ (null));

/** How far the page's bars and its open panel reach over the board from each edge, in CSS pixels. */
export const insets = signal({ top: 0, right: 0, bottom: 0, left: 0 });

/** A signal that follows a media query. @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/**
 * A signal that this browser remembers, where it is allowed to.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function preference(name, initial) {
  const key = `refrega.${name}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {
    // Storage is blocked or holds rubbish: the default stands.
  }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, text);
    } catch {
      // Storage is blocked or full: the choice lasts until the page closes.
    }
  });
  return value;
}

/** A signal that this browser remembers for this table and role. @type {typeof preference} */
export const keptForTable = (name, initial) => preference(`${boot.table}.${boot.role}.${name}`, initial);

/** A phone, held either way. The style sheets use the same query. */
export const compact = media("(max-width: 760px), (max-height: 500px)");

export const themeChoice = preference("theme", /** @type {"auto" | "light" | "dark"} */ ("auto"));
export const stillChoice = preference("still", false);

const systemDark = media("(prefers-color-scheme: dark)");
const systemStill = media("(prefers-reduced-motion: reduce)");

export const theme = computed(() =>
  themeChoice.value === "auto" ? (systemDark.value ? "dark" : "light") : themeChoice.value,
);
export const reducedMotion = computed(() => stillChoice.value || systemStill.value);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  document.documentElement.dataset.motion = reducedMotion.value ? "reduced" : "full";
});

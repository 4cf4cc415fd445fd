// Whose menu is open on the board. The panels draw it.
import { signal } from "@preact/signals";
import { selection } from "../state.js";

export const menuOf = signal(/** @type {string | null} */ (null));

/** A model that is one of several selected ones keeps its company, and the menu is for them all. @param {string} id */
export function openMenuOf(id) {
  if (!selection.peek().includes(id)) selection.value = [id];
  menuOf.value = id;
}

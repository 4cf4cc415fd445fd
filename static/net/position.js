import { computed } from "@preact/signals";
import { view } from "./view.js";

/** The parts of a view that talk changes. No rule asks about them. */
const TALK = ["seq", "log", "can_undo", "can_redo", "seats", "drawings"];

/** @type {Record<string, unknown>} */
let last = {};

/** A new object whenever the game has changed, and the same one after mere talk. Ask the referee again when it changes. */
export const position = computed(() => {
  const parts = Object.entries(view.value).filter(([name]) => !TALK.includes(name));
  if (parts.some(([name, part]) => last[name] !== part)) last = Object.fromEntries(parts);
  return last;
});

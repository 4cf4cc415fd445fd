import { computed } from "@preact/signals";
import { view } from "./view.js";

/** The parts of a view that talk and the running clock change. No query depends on them. */
const TALK = ["seq", "log", "can_undo", "can_redo", "seats", "drawings", "clock"];

/** @type {Record<string, unknown>} */
let last = {};
let changes = 0;

/** Goes up whenever the game changes, but not for mere talk. The referee's answers hold for as long as it stays. */
export const position = computed(() => {
  const parts = Object.entries(view.value).filter(([name]) => !TALK.includes(name));
  if (parts.some(([name, part]) => last[name] !== part)) [last, changes] = [Object.fromEntries(parts), changes + 1];
  return changes;
});

// The map, for all that is costly to paint from it. It stays the same object while only its pins change.
import { computed } from "@preact/signals";
import { view } from "../net/session.js";

/** @type {import("../net/types.js").MapView | undefined} */
let last;

export const stillMap = computed(() => {
  const [now, before] = [view.value.map, new Map(Object.entries(last ?? {}))];
  const isSame = Object.entries(now).every(([name, part]) => name === "pins" || part === before.get(name));
  last = last && isSame ? last : now;
  return last;
});

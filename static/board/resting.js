// Where a drag has come to rest. What it only passes over is not asked about, and so neither flashes nor costs frames.
import { computed, effect, signal } from "@preact/signals";
import { drag } from "./drag.js";

const REST_MS = 120;

/**
 * What `read` returns, once that has stayed the same for a moment, and null until then.
 * @template Value
 * @param {() => Value | null} read May read signals. Values are compared as JSON.
 * @returns {import("@preact/signals").ReadonlySignal<Value | null>}
 */
export function atRest(read) {
  const [json, rested] = [computed(() => JSON.stringify(read())), signal("null")];
  effect(() => {
    const now = json.value;
    const timer = setTimeout(() => (rested.value = now), REST_MS);
    return () => clearTimeout(timer);
  });
  const shown = computed(() => (rested.value === json.value ? json.value : "null"));
  return computed(() => JSON.parse(shown.value));
}

/** The enemies that the move in hand goes for. */
export const restingOn = atRest(() => (drag.value?.targets.length ? drag.value.targets : null));

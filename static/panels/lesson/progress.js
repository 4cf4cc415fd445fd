import { computed } from "@preact/signals";
import { boot } from "../../net/boot.js";
import { preference } from "../../state.js";

const saved = preference("lesson", { board: "", step: 0 });

/** The index of the step in hand. It survives a reload, and is 0 on a fresh board. */
export const lessonStep = computed(() => (saved.value.board === boot.table ? saved.value.step : 0));

/** @param {number} step */
export function goToStep(step) {
  if (step !== lessonStep.peek()) saved.value = { board: boot.table, step };
}

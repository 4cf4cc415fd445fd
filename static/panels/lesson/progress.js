import { signal } from "@preact/signals";

/** The ready map on which every step of the lesson can be done at once. */
export const LESSON_MAP = "the-ford";

/** The index of the step in hand, or null outside the lesson. */
export const lessonStep = signal(/** @type {number | null} */ (null));

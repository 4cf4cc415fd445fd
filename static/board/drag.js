// The move that this user is making: its state for any layer or panel to read. tools/ changes it.
import { computed, signal } from "@preact/signals";

/** @typedef {import("./shapes.js").Point} Point */

/**
 * @typedef {object} Drag
 * @property {string} model
 * @property {"held" | "planned" | "sent" | "refused"} phase In the hand; awaiting a yes; on its way; dropped and refused.
 * @property {Point} to Where it is aimed, as a value of the model's `at`.
 * @property {Point[]} waypoints Placed by hand.
 * @property {string[]} targets The enemies of a charge.
 * @property {import("../net/types.js").Command | null} command What `ruling` answers.
 * @property {import("../net/types.js").Ruling | null} ruling The newest answer of the referee.
 * @property {boolean} [disengage]
 * @property {boolean} [touch]
 * @property {number} [facing] Chosen by hand for the end of the move.
 */

export const drag = signal(/** @type {Drag | null} */ (null));

/** The id of the model that is picked up. Unlike `drag`, it does not change with every step. */
export const held = computed(() => drag.value?.model ?? null);

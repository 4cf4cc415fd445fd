// The move that this user is making: its state for any layer or panel to read. tools/ changes it.
import { computed, signal } from "@preact/signals";
import { hovered, selectedModel } from "../state.js";

/** @typedef {import("./shapes.js").Point} Point */

/**
 * @typedef {object} Drag
 * @property {string} model
 * @property {"held" | "planned" | "refused"} phase In the hand; awaiting a yes; dropped and refused.
 * @property {Point} from Where the model stands, or will once its earlier moves are made.
 * @property {Point} to Where it is aimed, as a value of the model's `at`.
 * @property {Point[][]} legs The stretches that are pinned down, each without its start and ending at a waypoint.
 * @property {string[]} targets The enemies that it goes for.
 * @property {import("../net/types.js").Command | null} command What `ruling` answers.
 * @property {import("../net/types.js").Ruling | null} ruling The newest answer of the referee.
 * @property {number} [ruledAt] The `seq` of the view when `ruling` came.
 * @property {Point} [near] The side of its target that a charge is aimed at.
 * @property {string[]} [group] All the models that are moved together, this one included.
 * @property {import("../net/types.js").Command} [fixed] A command that was proposed whole, until the aim changes.
 * @property {boolean} [straight] No route is looked for.
 * @property {boolean} [disengage]
 * @property {boolean} [touch]
 * @property {number} [facing] Chosen by hand for the end of the move.
 */

/** @type {(plan: Drag) => boolean} */
export const awaitsWord = ({ phase }) => phase === "planned" || phase === "refused";

export const drag = signal(/** @type {Drag | null} */ (null));

/** @type {Drag | null} */
let lastRuled = null;
/** The move in hand, less the steps of a drag between two rulings. */
export const ruled = computed(() => {
  const plan = drag.value;
  const isStep = plan?.phase === "held" && lastRuled?.phase === "held" && plan.ruling === lastRuled.ruling;
  if (!isStep || plan.group || plan.model !== lastRuled?.model) lastRuled = plan;
  return lastRuled;
});

/** The moves that have been let go, and that the server has not answered yet. */
export const sentMoves = signal(/** @type {Drag[]} */ ([]));

/** The id of the model that is picked up. Unlike `drag`, it does not change with every step. */
export const held = computed(() => drag.value?.model ?? null);

/** Whether the plan is an attack for which the referee has found no way to go, or needs none. */
export const attacksFromTheSpot = computed(() =>
  Boolean(drag.value?.targets.length && drag.value.ruling?.path.length === 0),
);

/**
 * The model under an empty hand, unless it is the selected one, which is in focus anyway. Layers that read this in place
 * of `hovered` are painted again neither as the hand reaches for that model nor during a drag.
 */
export const pointed = computed(() => (held.value || hovered.value === selectedModel.value?.id ? null : hovered.value));

/** The facing that a model is being turned to, until the server has it. */
export const turning = signal(/** @type {{model: string, facing: number} | null} */ (null));

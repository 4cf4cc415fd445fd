// Lets a panel borrow the board to ask for a spot, a model or a move. Each promise gives null if the user backs out.
import { signal } from "@preact/signals";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {import("../net/types.js").Model} Model */
/** @typedef {import("../net/types.js").Command} Command */

/**
 * @typedef {object} Pick
 * @property {"point" | "model" | "move"} kind
 * @property {string} hint A translated sentence that says what to pick.
 * @property {(answer: any) => void} resolve
 * @property {number} [width]
 * @property {(model: Model) => boolean} [accepts]
 * @property {string} [model]
 * @property {(move: Command) => Command} [wrap]
 */

export const picking = signal(/** @type {Pick | null} */ (null));

/** @param {unknown} answer */
export function finishPick(answer) {
  const pick = picking.peek();
  picking.value = null;
  pick?.resolve(answer);
}

/** @type {(pick: Omit<Pick, "resolve">) => Promise<any>} */
function ask(pick) {
  finishPick(null);
  return new Promise((resolve) => {
    picking.value = { ...pick, resolve };
  });
}

/** A map point; or, given a base's `width`, the `at` of a model there. @type {(hint: string, width?: number) => Promise<Point | null>} */
export const pickPoint = (hint, width) => ask({ kind: "point", hint, width });

/** A model's id. @type {(hint: string, accepts?: (model: Model) => boolean) => Promise<string | null>} */
export const pickModel = (hint, accepts) => ask({ kind: "model", hint, accepts });

/**
 * A move or a charge, planned with the usual gestures but not sent. `wrap` makes the command that is previewed for it.
 * @type {(hint: string, model: string, wrap?: (move: Command) => Command) => Promise<Command | null>}
 */
export const pickMove = (hint, model, wrap) => ask({ kind: "move", hint, model, wrap });

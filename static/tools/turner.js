// Sends a model's turning on the spot. It touches no page, so Node can test it.

/** @import { Signal } from "@preact/signals" */
/** @import { Model, Point } from "../net/types.js" */

/**
 * @param {import("./planner.js").Session} session
 * @param {{turning: Signal<{model: string, facing: number} | null>, freePlacement: Signal<boolean>,
 *   boundFor: (model: Model) => Point}} hand
 */
export function createTurner({ onTheWay, send, withdraw }, { turning, freePlacement, boundFor }) {
  /** The way that a model will face once the commands on their way are done. @type {(model: Model) => number} */
  const facingOf = ({ id, facing }) =>
    onTheWay.peek().findLast(({ command }) => command.model === id && command.facing !== undefined)?.command.facing ??
    facing;

  /**
   * Shows the new facing and queues it. With `lingers`, turns in quick succession make one command.
   * @param {Model} model @param {number} facing @param {{lingers?: boolean}} [options]
   */
  async function face(model, facing, options) {
    const last = onTheWay.peek().at(-1);
    if (last?.lingers && last.command.model === model.id) withdraw(last.command.id);
    const turned = { model: model.id, facing };
    turning.value = turned;
    if (facing !== facingOf(model)) {
      await send(
        freePlacement.peek() ? { type: "place", at: boundFor(model), ...turned } : { type: "face", ...turned },
        options,
      );
    }
    if (turning.peek() === turned) turning.value = null;
  }

  return { face, facingOf };
}

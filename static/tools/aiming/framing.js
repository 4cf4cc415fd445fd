// On a small screen, whoever an ability is meant for is often out of view.
import { allModels, centreOf, gapTo, squareSize } from "../../board/bases.js";
import { camera, framing, glideTo, isInView } from "../../board/camera.js";
import { boxOf } from "../../board/shapes.js";

/** @import { Json, Model } from "../../net/types.js" */

const MARGIN_SQUARES = 1.5;

/**
 * Frames the user with the nearest likely target, unless one is in view. It is a guess for the camera, and no ruling.
 * @param {Model | undefined} user @param {Json | undefined} ability
 */
export function showSomebodyToAimAt(user, ability) {
  if (!user || !ability || ability.teleport) return;
  const { target, heal, temp_hp } = ability;
  const isForAllies = Boolean(heal || temp_hp || target.affects === "allies");
  const margin = MARGIN_SQUARES * squareSize.peek();
  const reach = ["cone", "line"].includes(target.shape) ? target.size : (target.range ?? Infinity);
  const away = (/** @type {Model} */ model) => gapTo(model, centreOf(user));
  const likely = allModels
    .peek()
    .filter((model) => model.id !== user.id && !model.defeated && (model.side === user.side) === isForAllies)
    .filter((model) => away(model) <= reach + margin)
    .sort((a, b) => away(a) - away(b));
  if (!likely.length || likely.some((model) => isInView(centreOf(model)))) return;
  glideTo(framing(boxOf([centreOf(user), centreOf(likely[0])], margin), 0, camera.peek().scale));
}

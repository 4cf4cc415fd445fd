// What the camera shows when a table opens.
import { view } from "../net/session.js";
import { allModels, centreOf, modelById, squareSize } from "./bases.js";
import { framing, wholeMap } from "./camera.js";
import { boxOf } from "./shapes.js";
import { enemiesOf } from "./sides.js";

/** @import { Model } from "../net/types.js" */

// CSS pixels to a square: the least at which a base can be read, the least for a finger, and the most that is chosen.
const [READABLE_PX, FINGER_PX, CLOSEST_PX] = [17, 36, 48];

/**
 * The widest of these in which the bases are large enough: the whole map, all the models, the party, one's own
 * with the nearest enemy, one's own.
 * The GM wants an overview. A player wants bases to take hold of, and no map that is mostly fog.
 */
export function firstLook() {
  const [{ you, active, fog }, square, models] = [view.peek(), squareSize.peek(), allModels.peek()];
  const whole = wholeMap();
  if (!models.length) return whole;
  const isPlayer = you.models.length > 0;
  const least = (isPlayer ? FINGER_PX : READABLE_PX) / square;
  /** @type {(some: Model[], most: number) => import("./camera.js").Camera} */
  const showing = (some, most) =>
    framing(
      boxOf(
        some.map((model) => centreOf(model)),
        1.5 * square,
      ),
      8,
      most / square,
    );
  const own = modelById(you.models[0] ?? active[0]) ?? models.find((model) => model.pc) ?? models[0];
  const party = models.filter((model) => model === own || (model.pc && model.side === own.side));
  const duel = [own, ...enemiesOf(own, centreOf(own)).slice(0, 1)];
  const looks = [
    ...(isPlayer && fog ? [] : [whole]),
    showing(models, CLOSEST_PX),
    showing(party, FINGER_PX),
    showing(duel, FINGER_PX),
  ];
  return looks.find(({ scale }) => scale >= least) ?? framing(boxOf([centreOf(own)]), 0, FINGER_PX / square);
}

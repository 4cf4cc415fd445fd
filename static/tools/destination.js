// Reads what the user means by pointing somewhere with a model in hand: a spot to move to, or enemies to go for.
import {
  centreOf,
  fromCm,
  gapTo,
  houseRules,
  inCombat,
  modelById,
  radiusOf,
  snapped,
  surface,
  zonesInPlay,
} from "../board/bases.js";
import { drag } from "../board/drag.js";
import { picking } from "../board/pick.js";
import { freePlacement } from "../board/preferences.js";
import { rounded } from "../board/shapes.js";
import { enemiesOf } from "../board/sides.js";
import { revise } from "./plan.js";

/** @import { Drag } from "../board/drag.js" */
/** @import { Model, Point } from "../net/types.js" */

/** The enemies that a model might go for, nearest first. @param {Model} model @param {Point} [point] */
export function foesOf(model, point = centreOf(model)) {
  if (!(picking.peek() ? zonesInPlay : inCombat).peek() || freePlacement.peek()) return [];
  return enemiesOf(model, point);
}

/** Only a charge meets several enemies at once. */
const mostTargets = () => (zonesInPlay.peek() ? houseRules.peek().charge_targets : 1);

/** The middle of a base means that enemy alone, by the cheapest way. Elsewhere, all that the base in hand would run into.
 * @type {(model: Model, centre: Point) => {targets: string[], near?: Point}} */
function chargeAt(model, centre) {
  const gap = (/** @type {Model} */ foe) => surface.peek().gapBetween(centre, model.width, centreOf(foe), foe.width);
  const hit = foesOf(model, centre).filter((foe) => gap(foe) < -1e-6);
  if (!hit.length) return { targets: [], near: undefined };
  if (gapTo(hit[0], centre) < -radiusOf(hit[0]) / 2) return { targets: [hit[0].id], near: undefined };
  const squarely = hit.filter((foe, i) => !i || gap(foe) < -0.1 * model.width);
  return { targets: squarely.slice(0, mostTargets()).map((foe) => foe.id), near: rounded(centre) };
}

/** A disengage is short, so pointing further in a direction means all of it. @type {(model: Model, to: Point) => Point} */
const stepTowards = ({ at }, to) => surface.peek().shortened(at, to, fromCm(houseRules.peek().disengage_cm));

/** Aims the middle of the base in hand at a point. @param {Point} centre @param {Partial<Drag>} [more] */
export function aimAt(centre, more = {}) {
  const held = drag.peek();
  const model = modelById(held?.model);
  if (!held || !model) return;
  const { group, disengage } = { ...held, ...more };
  const to = snapped(centre, model.width);
  const charge = group || disengage ? { targets: [] } : chargeAt(model, centreOf(model, to));
  revise({ to: disengage ? stepTowards(model, to) : to, ...charge, fixed: undefined, ...more });
}

export function toggleDisengage() {
  const plan = drag.peek();
  const model = modelById(plan?.model);
  if (plan && model) aimAt(centreOf(model, plan.to), { disengage: !plan.disengage, legs: [] });
}

/** The enemies that stand near enough to a charge's target to be met by the same base. @type {(plan: Drag) => Model[]} */
export function secondTargets({ model: id, targets }) {
  const [model, target] = [modelById(id), modelById(targets[0])];
  if (!model || !target || targets.length >= mostTargets()) return [];
  const reach = radiusOf(target) + model.width;
  return foesOf(model, centreOf(target)).filter(
    (foe) => !targets.includes(foe.id) && gapTo(foe, centreOf(target)) <= reach,
  );
}

/** The lesson's steps. The referee's own rulings say when one is done; the arrows only suggest where to drag. */

import { allModels, centreOf, fromCm, modelById } from "../../board/bases.js";
import { bearing, distance, towards } from "../../board/shapes.js";
import { areOpposed } from "../../board/sides.js";
import { t } from "../../i18n.js";
import { controls, view } from "../../net/session.js";

/** @import { Command, Point, Remark, Ruling } from "../../net/types.js" */

/** @typedef {{command: Command, ruling: Ruling, sent: boolean}} Heard */
/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} task
 * @property {string} learnt Shown once it is done.
 * @property {(heard: Heard) => boolean} isDone
 * @property {boolean} [endsMoving] After it, the model can no longer do the steps before it.
 * @property {(mover: Point, enemy: Point) => Point} [aim]
 */

/** @type {(remarks: Remark[], ...codes: string[]) => boolean} */
const has = (remarks, ...codes) => remarks.some(({ code }) => codes.includes(code));

/** @type {Step[]} */
export const STEPS = [
  {
    title: t("Move a model"),
    task: t("Drag the model whose turn it is a short way along the arrow."),
    learnt: t("The referee measured that, and keeps the rest for later."),
    isDone: ({ command, ruling, sent }) => sent && ruling.legal && command.type === "move",
    aim: (mover, enemy) => towards(mover, bearing(mover, enemy) - 45, fromCm(5)),
  },
  {
    title: t("Be refused"),
    task: t("Now drag it into the ring round the enemy, without touching the enemy."),
    learnt: t("That ring is a Zone of Control. Only a charge may enter it."),
    isDone: ({ ruling }) => has(ruling.reasons, "zone"),
    aim: (mover, enemy) => towards(enemy, bearing(enemy, mover) - 10, fromCm(5.5)),
  },
  {
    title: t("Charge the enemy"),
    task: t("Drag the model right onto the enemy."),
    learnt: t("The two are engaged, and their zones are gone."),
    isDone: ({ ruling, sent }) => sent && ruling.legal && has(ruling.notes, "direct", "flank", "rear"),
    endsMoving: true,
    aim: (_, enemy) => enemy,
  },
  {
    title: t("End the turn"),
    task: t("Press “End turn” at the bottom."),
    learnt: t("An enemy sees only what is ahead of it."),
    isDone: ({ command, ruling, sent }) => sent && ruling.legal && command.type === "end_turn",
  },
  {
    title: t("Take a flank"),
    task: t("With the next model, charge an enemy that is looking the other way."),
    learnt: t("Taken unseen from the side, it gets no help from its shield."),
    isDone: ({ ruling, sent }) => sent && ruling.legal && has(ruling.notes, "flank", "rear"),
    aim: (_, enemy) => enemy,
  },
];

/** Where a ruling takes the lesson. Whoever charges early goes on from there. @type {(index: number, heard: Heard) => number} */
export function stepAfter(index, heard) {
  const done = STEPS.findLastIndex(
    (step, at) => (at === index || (at > index && step.endsMoving)) && step.isDone(heard),
  );
  return done < 0 ? index : done + 1;
}

/** Where the learner's active model and its nearest free enemy are. @param {Step | undefined} step @returns {Point[] | null} */
export function pairOf(step) {
  const mover = modelById(view.value.active.find(controls));
  if (!step?.aim || !mover || mover.engaged_with.length) return null;
  const from = centreOf(mover);
  const [enemy] = allModels.value
    .filter((model) => areOpposed(mover, model) && model.zone_active && !model.hidden)
    .map((model) => centreOf(model))
    .sort((a, b) => distance(from, a) - distance(from, b));
  return enemy ? [from, enemy] : null;
}

/** From the model to where the step would have it dragged. @param {Step | undefined} step @returns {Point[] | null} */
export function arrowOf(step) {
  const pair = pairOf(step);
  return pair && step?.aim ? [pair[0], step.aim(pair[0], pair[1])] : null;
}

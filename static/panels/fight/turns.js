/** Whose turn it is, as this page sees it. */

import { computed } from "@preact/signals";
import { centreOf, modelsOf } from "../../board/bases.js";
import { bringAllIntoView, bringIntoView, fitsInView, wasJustMoved } from "../../board/camera.js";
import { enemiesOf } from "../../board/sides.js";
import { t } from "../../i18n.js";
import { controls, isGm, send, view } from "../../net/session.js";
import { selectedModel, selection } from "../../state.js";
import { doubleTapGuard } from "../../ui/index.js";

/** @import { Model } from "../../net/types.js" */
/** @typedef {import("../../net/types.js").PlaceView} Place */
/** @typedef {"now" | "down" | "owed" | "delayed" | "skipped" | "acted" | "waiting"} Standing */

const PAIR_WITHIN_PX = 60;

export const combat = computed(() => view.value.combat);

/** The models whose turn is open and that this page commands. */
export const myTurn = computed(() => modelsOf(view.value.active.filter(controls)));

/** Those of them that this user is expected to play: the GM is left in peace on a player's turn. */
export const ownTurn = computed(() => myTurn.value.filter(({ id }) => !isGm || !Object.hasOwn(view.value.claims, id)));

/** The model that the action bar speaks for: the selected one, else the one whose turn it is, else the player's own. */
export const actor = computed(() => {
  const chosen = selectedModel.value;
  if (chosen && controls(chosen.id) && (!isGm || !combat.value || view.value.active.includes(chosen.id))) return chosen;
  return myTurn.value[0] ?? modelsOf(view.value.you.models)[0] ?? null;
});

/** @param {Model} model @returns {Standing} */
export function standingOf({ id, defeated }) {
  if (view.value.active.includes(id)) return "now";
  if (defeated) return "down";
  const listed = /** @type {const} */ (["owed", "delayed", "skipped"]).find((list) =>
    combat.value?.[list].includes(id),
  );
  return listed ?? (combat.value?.done.includes(id) ? "acted" : "waiting");
}

/** @type {Record<Standing, string>} */
export const STANDINGS = {
  now: t("Acting now"),
  down: t("Down"),
  owed: t("Turn given back"),
  delayed: t("Delayed"),
  skipped: t("Skipped"),
  acted: t("Has acted"),
  waiting: t("Yet to act"),
};

const leaving = doubleTapGuard();

/** True for a moment after this page has ended a turn, while it will not end another. */
export const justLeftTurn = leaving.resting;

/** Ends, skips or delays the turn. @param {import("../../net/types.js").Command} command */
export const leaveTurn = (command) => leaving.run(() => send(command));

/** Selects a model and makes sure that it is on the screen. @param {Model} model */
export function show(model) {
  selection.value = [model.id];
  bringIntoView(centreOf(model), 120);
}

/** Shows a model whose turn has come, and the nearest enemy too if there is room. @param {Model} model */
export function showTurnOf(model) {
  const pair = [model, ...enemiesOf(model, centreOf(model)).slice(0, 1)].map((one) => centreOf(one));
  if (pair.length < 2 || wasJustMoved() || !fitsInView(pair, PAIR_WITHIN_PX)) return show(model);
  selection.value = [model.id];
  bringAllIntoView(pair, pair, PAIR_WITHIN_PX);
}

// This page's move in hand. Its steps are in planner.js.
import { inCombat } from "../board/bases.js";
import { drag, sentMoves } from "../board/drag.js";
import { finishPick, picking } from "../board/pick.js";
import { freePlacement, placingBy } from "../board/preferences.js";
import * as session from "../net/session.js";
import { controls, view } from "../net/session.js";
import { typesRolls } from "../panels/fight/real-dice.js";
import { hovered, moveOptions, selection } from "../state.js";
import { createPlanner } from "./planner.js";

/** @import { Model } from "../net/types.js" */

export const {
  addWaypoint,
  appeal,
  beginPlan,
  boundFor,
  commit,
  dropPlan,
  isSettled,
  propose,
  removeWaypoint,
  revise,
} = createPlanner(session, {
  drag,
  sentMoves,
  selection,
  hovered,
  moveOptions,
  typesRolls,
  freePlacement,
  placingBy,
  picking,
  finishPick,
});

/** Whether a model could be moved now. It only decides what a tap means; the referee has the last word. @param {Model} model */
export const isAtLiberty = (model) => !inCombat.peek() || freePlacement.peek() || view.peek().active.includes(model.id);

/** The selected models that go along with one: several move together only where no turn is judged. @param {Model} model */
export function groupOf(model) {
  const group = selection.peek().filter(controls);
  const isUnjudged = freePlacement.peek() ? placingBy.peek() === "hand" : !inCombat.peek();
  const together = group.length > 1 && group.includes(model.id) && isUnjudged;
  return together ? group : undefined;
}

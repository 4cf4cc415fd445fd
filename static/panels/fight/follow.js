/** In a fight, the camera goes to what happens out of sight. */

import { centreOf, modelById } from "../../board/bases.js";
import { bringAllIntoView, bringIntoView, wasJustMoved } from "../../board/camera.js";
import { held } from "../../board/drag.js";
import { lastAction } from "../../board/motion/playing.js";
import { picking } from "../../board/pick.js";
import { boot } from "../../net/boot.js";
import { isGm, view } from "../../net/session.js";
import { activeTool } from "../../state.js";
import { playerOf } from "../models/describe.js";
import { combat, myTurn } from "./turns.js";

const SHOWN_WITHIN_PX = 40;

/** Whether the user has a use of their own for the board. */
function isBusy() {
  const hasTurn = myTurn.value.some((model) => !model.auto && !(isGm && playerOf(model)));
  return hasTurn || wasJustMoved() || held.value || picking.value || activeTool.value !== "move";
}

/** It looks only at models in the view, which has none that the user cannot see. */
export function followTheAction() {
  if (boot.role === "screen") return; // Its own setting says where it looks.
  lastAction.subscribe((action) => {
    if (!action || !combat.value || isBusy()) return;
    const { entry, spots, outcome } = action;
    if (spots.length) return bringAllIntoView(spots, outcome, SHOWN_WITHIN_PX);
    const deed = entry.lines.find(({ by, code }) => by && code !== "turn");
    const beginsTurn = entry.lines.some(({ code }) => code === "turn");
    const model = modelById(beginsTurn ? view.value.turn : deed?.by);
    if (model) bringIntoView(centreOf(model), SHOWN_WITHIN_PX);
  });
}

// Moving a model by keyboard.
import { allModels, centreOf, modelById, surface } from "../board/bases.js";
import { bringIntoView } from "../board/camera.js";
import { drag } from "../board/drag.js";
import { cursorIsOut, nextAmong, putCursorAway, stepOf } from "../board/keyboard.js";
import { nameOf } from "../board/models/base.js";
import { t } from "../i18n.js";
import { controls, view } from "../net/session.js";
import { selectedModel, selection } from "../state.js";
import { addShortcut, announce, toast } from "../ui/index.js";
import { aimAt, foesOf, toggleDisengage } from "./destination.js";
import { doorsBy, toggleDoor } from "./doors.js";
import { addWaypoint, beginPlan, commit, dropPlan, groupOf, isSettled, removeWaypoint, revise } from "./plan.js";
import { turnBy } from "./turn.js";

/** The move in hand, begun now for the selected model if there is none. */
function planInHand() {
  const model = modelById(selection.peek()[0]);
  if (!drag.peek() && model && controls(model.id)) beginPlan(model, { phase: "planned", group: groupOf(model) });
  const plan = drag.peek();
  const mover = modelById(plan?.model);
  return plan && mover ? { plan, mover } : undefined;
}

/** @param {import("../net/types.js").Point} step */
function stepAim(step) {
  const { plan, mover } = planInHand() ?? {};
  if (!plan || !mover) return false;
  const centre = centreOf(mover, surface.peek().stepped(plan.to, step));
  aimAt(centre, { phase: "planned" });
  bringIntoView(centre, 60);
  return true;
}

/** Aims at the nearest enemy, and then at each further one. */
function chargeNext() {
  const model = selectedModel.peek();
  const foes = model ? foesOf(model) : [];
  const { plan } = (foes.length && planInHand()) || {};
  if (!plan) return;
  const foe = foes[(foes.findIndex(({ id }) => id === plan.targets[0]) + 1) % foes.length];
  revise({ phase: "planned", to: foe.at, targets: [foe.id], near: undefined, fixed: undefined, disengage: false });
  bringIntoView(centreOf(foe), 60);
}

/** Goes through the models: first those whose turn it is, then one's own, then the rest. @param {1 | -1} way */
function selectNext(way) {
  const rank = (/** @type {string} */ id) => (controls(id) ? Number(!view.peek().active.includes(id)) : 2);
  const models = allModels.peek().toSorted((a, b) => rank(a.id) - rank(b.id));
  const model = nextAmong(models, selection.peek()[0], way);
  if (!model) return;
  selection.value = [model.id];
  putCursorAway();
  bringIntoView(centreOf(model));
  announce(nameOf(model));
}

function workNearestDoor() {
  const model = selectedModel.peek();
  const door = model && doorsBy(model)[0];
  if (door) toggleDoor(door);
  else toast(t("Select a model that stands by a door."));
}

/**
 * Shift+Enter makes the aimed move, unless it is shown as refused. The key is then left to the shortcut that ends the turn.
 * @param {import("../board/drag.js").Drag} plan
 */
function settleBeforeTurnEnds(plan) {
  if (isSettled(plan) && plan.ruling?.legal === false) dropPlan();
  else commit();
  return false;
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
export function moveByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || cursorIsOut()) return false;
  const [step, plan, key] = [stepOf(event), drag.peek(), event.key.toLowerCase()];
  if (step) return plan?.phase === "held" || stepAim(step);
  if (key === "q" || key === "e") turnBy(key === "q" ? 1 : -1, event.shiftKey);
  else if (key === "c") chargeNext();
  else if (key === "d" && planInHand()) toggleDisengage();
  else if (!plan) return false;
  else if (key === "enter" && event.shiftKey) return settleBeforeTurnEnds(plan);
  else if (key === "enter") commit();
  else if (key === "w" || key === " ") addWaypoint();
  else if (key === "backspace") removeWaypoint();
  else return false;
  return true;
}

const roles = /** @type {import("../net/types.js").Role[]} */ (["gm", "player"]);
for (const shortcut of [
  { keys: "n", label: t("Select the next model"), run: () => selectNext(1) },
  { keys: "Shift+n", label: t("Select the previous model"), run: () => selectNext(-1) },
  { keys: "← ↑ → ↓", label: t("Aim a move, or move the cursor; with Shift, further") },
  { keys: "↖ ↗ ↙ ↘", label: t("Aim at a slant: Home, Page Up, End, Page Down") },
  { keys: "Enter", label: t("Make the move, or click at the cursor") },
  { keys: "Space", label: t("Start or end a drag at the cursor") },
  { keys: "w", label: t("Add a waypoint") },
  { keys: "Backspace", label: t("Remove the last waypoint") },
  { keys: "c", label: t("Aim at the next enemy, to go there and attack") },
  { keys: "d", label: t("Disengage") },
  { keys: "q", label: t("Turn left") },
  { keys: "e", label: t("Turn right") },
  { keys: "o", label: t("Open or close the nearest door"), run: workNearestDoor },
  { keys: "Escape", label: t("Cancel") },
]) {
  addShortcut({ ...shortcut, roles });
}

// The tool that is in hand unless another was picked: it selects, moves, turns and opens doors.
// A drag makes its move on release. Taps only plan one, which is then confirmed.
import { computed, effect } from "@preact/signals";
import { centreOf, gapTo, modelAt, modelById, squareSize, surface } from "../board/bases.js";
import { awaitsWord, drag, turning } from "../board/drag.js";
import { putCursorAway } from "../board/keyboard.js";
import { openMenuOf } from "../board/model-menu.js";
import { finishPick, picking } from "../board/pick.js";
import { openPin, pinAt } from "../board/pins.js";
import { addTool, onlyWatching } from "../board/registry.js";
import { distance, minus, plus } from "../board/shapes.js";
import { t } from "../i18n.js";
import { controls, view } from "../net/session.js";
import { ownTurn, showTurnOf } from "../panels/fight/turns.js";
import { activeTool, selectedModel, selection } from "../state.js";
import { aimAt, foesOf } from "./destination.js";
import { doorAt, toggleDoor } from "./doors.js";
import { moveByKey } from "./move-keys.js";
import { ping } from "./ping.js";
import { addWaypoint, beginPlan, commit, dropPlan, groupOf, isAtLiberty } from "./plan.js";
import { boxing, toggleSelected } from "./select.js";
import { finishTurning, isOnHandle, turnTowards } from "./turn.js";

/** @import { Pointer } from "../board/registry.js" */
/** @import { Model, Point } from "../net/types.js" */
/** @typedef {{move: (pointer: Pointer) => void, up: (pointer: Pointer) => unknown, cancel: () => unknown}} Gesture */

/** @type {Gesture | undefined} */
let gesture;

/** @type {Gesture} */
const turningByHandle = { move: turnTowards, up: () => finishTurning(), cancel: () => (turning.value = null) };

/**
 * Carries a model, or the ghost of a planned move. The base keeps its offset from the pointer, so it does not jump.
 * @type {(model: Model, grip: Point, ghost: boolean) => Gesture}
 */
function carrying(model, grip, ghost) {
  let lifted = ghost;
  const confirmsLater = (ghost && drag.peek()?.phase === "planned") || Boolean(picking.peek());
  return {
    move({ at, touch, alt }) {
      if (!lifted) {
        if (!selection.peek().includes(model.id)) selection.value = [model.id];
        beginPlan(model, { group: groupOf(model) });
        lifted = true;
      }
      aimAt(plus(at, grip), { phase: "held", touch, straight: alt && surface.peek().goesStraight });
    },
    up({ slop }) {
      const plan = drag.peek();
      if (!plan) return;
      // Putting a model back where it stood is the way to think better of it.
      if (!plan.legs.length && !plan.targets.length && distance(plan.to, model.at) < Math.min(slop, model.width / 4))
        dropPlan();
      else if (confirmsLater) drag.value = { ...plan, phase: "planned" };
      else commit();
    },
    cancel: dropPlan,
  };
}

/** @param {Pointer} pointer */
function isOnGhost({ at, slop }) {
  const plan = drag.peek();
  const model = modelById(plan?.model);
  if (!plan || !model || !awaitsWord(plan)) return false;
  return gapTo({ ...model, at: plan.ruling?.path.at(-1) ?? plan.to }, at) <= slop / 2;
}

/** @type {(pointer: Pointer) => Gesture | undefined} */
function gestureFor(pointer) {
  const { at, slop, shift } = pointer;
  const [plan, model] = [drag.peek(), modelAt(at, slop)];
  const planned = modelById(plan?.model);
  if (plan && planned && isOnGhost(pointer))
    return carrying(planned, minus(centreOf(planned, plan.ruling?.path.at(-1) ?? plan.to), at), true);
  if (isOnHandle(pointer) && !modelAt(at)) return turningByHandle;
  const asked = picking.peek()?.model;
  if (model && controls(model.id) && (!asked || asked === model.id))
    return carrying(model, minus(centreOf(model), at), false);
  return shift ? boxing : undefined;
}

/** A tap that aims the selected model's move. @param {Pointer} pointer @returns {boolean} Whether it was one. */
function planByTap(pointer) {
  const { at, slop, touch } = pointer;
  const plan = drag.peek();
  const mover = modelById(plan?.model ?? picking.peek()?.model) ?? selectedModel.peek();
  if (!mover || !controls(mover.id)) return false;
  const goingOn = plan?.phase === "planned" || (touch && plan?.phase === "refused");
  if (!goingOn && !picking.peek() && !(touch && isAtLiberty(mover))) return false;
  // Zoomed far out, a finger would otherwise cover the ground beside a model, too.
  const tapped = modelAt(at, Math.min(slop / 2, squareSize.peek() / 5));
  const foe = tapped && foesOf(mover).includes(tapped);
  if (tapped && !foe && !tapped.defeated) return false;
  if (!plan) beginPlan(mover, { touch });
  aimAt(foe && !plan?.targets.includes(tapped.id) ? centreOf(tapped) : at, { phase: "planned" });
  return true;
}

/** @param {Pointer} pointer */
function tap(pointer) {
  const { at, slop, shift } = pointer;
  const [plan, model] = [drag.peek(), modelAt(at, slop)];
  if (plan?.phase === "planned" && isOnGhost(pointer)) return void commit();
  const [isOnGround, wasReading] = [!(modelAt(at) || plan), openPin.peek()];
  openPin.value = (isOnGround && !picking.peek() && pinAt(at, slop / 2)?.id) || null;
  if (openPin.peek() || (wasReading && !model)) return;
  const door = isOnGround ? doorAt(at, slop * 0.7) : undefined;
  if (door) return toggleDoor(door);
  if (planByTap(pointer) || picking.peek()) return;
  dropPlan();
  if (model && shift) toggleSelected(model.id);
  else selection.value = model ? [model.id] : [];
  // The arrows now aim the move of the model that the cursor picked.
  if (model && controls(model.id)) putCursorAway();
}

/** @param {Pointer} pointer @returns {boolean} Whether there was a model to open the menu of. */
function openMenu({ at, slop }) {
  const model = drag.peek() || picking.peek() ? undefined : modelAt(at, slop);
  if (model) openMenuOf(model.id);
  return Boolean(model);
}

addTool({
  id: "move",
  label: t("Move"),
  icon: "pointer",
  key: "v",
  order: 10,
  down(pointer) {
    gesture = gestureFor(pointer);
    return Boolean(gesture);
  },
  move: (pointer) => gesture?.move(pointer),
  up(pointer) {
    const ended = gesture;
    gesture = undefined;
    if (pointer.moved) ended?.up(pointer);
    else if (ended) tap(pointer);
  },
  tap,
  secondary: (pointer) => (drag.peek() ? addWaypoint() : openMenu(pointer) || ping(pointer.at)),
  rest: openMenu,
  keydown: moveByKey,
  cancel() {
    const ended = gesture;
    gesture = undefined;
    ended?.cancel();
    if (dropPlan() || ended) return true;
    if (!picking.peek()) return false;
    finishPick(null);
    return true;
  },
});

// A panel that asks for a move selects its model, and takes the ghost away when it has its answer.
effect(() => {
  const model = picking.value?.model;
  if (!model) return;
  selection.value = [model];
  return () => void dropPlan();
});

// When a turn comes to one of this user's models, it is selected and shown, unless the user has the board in use.
const due = computed(() => JSON.stringify([view.value.turn_id, ownTurn.value.map(({ id }) => id)]));
due.subscribe(() => {
  const own = ownTurn.peek();
  const model = own.find(({ id }) => selection.peek().includes(id)) ?? own[0];
  if (!model || gesture || picking.peek() || onlyWatching) return;
  if (activeTool.peek() === "move") putCursorAway();
  showTurnOf(model);
});

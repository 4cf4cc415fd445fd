// Aiming by mouse, finger and keyboard. Pointing shows an aim, a click or a tap chooses it, and Enter sends it.
import { allModels, centreOf, modelAt, modelById } from "../../board/bases.js";
import { pointedAt } from "../../board/input.js";
import { cursorIsOut, nextAmong, putCursor, stepOf, wayOf } from "../../board/keyboard.js";
import { nameOf } from "../../board/models/base.js";
import { addTool } from "../../board/registry.js";
import { distance, rounded } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { hovered } from "../../state.js";
import { announce } from "../../ui/index.js";
import { ability, aim, aimer, confirm, isRefused } from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */

/** An ability may be aimed at its own user, and a weapon may not. */
function candidates() {
  const command = aim.peek()?.command;
  return allModels.peek().filter(({ id }) => command?.type !== "attack" || id !== command.model);
}

/** @param {Pointer} pointer */
const markAt = ({ at, slop }) =>
  aim.peek()?.field === "at" ? rounded(at) : (modelAt(at, slop, candidates())?.id ?? null);

/** The arrow keys go through the models, from the nearest outwards. @param {number} way */
function pointAtNext(way) {
  const held = aim.peek();
  const user = modelById(held?.command.model);
  if (!held || !user) return;
  const away = (/** @type {typeof user} */ model) => (model === user ? Number.MAX_VALUE : distance(model.at, user.at));
  const models = candidates().sort((a, b) => away(a) - away(b));
  const from = cursorIsOut() ? hovered.peek() : held.chosen.at(-1);
  const model = nextAmong(models, from, way);
  if (!model) return;
  putCursor(centreOf(model));
  hovered.value = model.id;
  aimer.point(model.id);
  if (held.most === 1) aimer.choose(model.id);
  announce(nameOf(model));
}

/** A second tap on one of several targets lets it go, unless it may be picked again. @param {Pointer} pointer */
function tap(pointer) {
  const [held, mark] = [aim.peek(), markAt(pointer)];
  if (!held || mark === null) return;
  const mayRepeat = ability.peek()?.target.repeats || ability.peek()?.multiattack.length;
  if (held.most > 1 && !mayRepeat && held.chosen.includes(mark)) aimer.unchoose(held.chosen.indexOf(mark));
  else aimer.choose(mark);
}

/** @param {KeyboardEvent} event */
function keydown(event) {
  const [held, step] = [aim.peek(), stepOf(event)];
  if (!held || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter" && !event.shiftKey) {
    if (!event.repeat && !isRefused.peek()) confirm();
    return true;
  }
  if (!step || !held.field) return false;
  if (held.field !== "at") {
    pointAtNext(wayOf(step));
    return true;
  }
  // The cursor carries on from a point that was chosen, and the board's own keys then move it.
  const [point] = held.chosen;
  if (Array.isArray(point)) {
    aimer.unchoose(0);
    putCursor(point);
  }
  return false;
}

addTool({
  id: "aim",
  label: t("Aim"),
  icon: "target",
  unlisted: true,
  cursor: "crosshair",
  hover: (pointer) => aimer.point(markAt(pointer)),
  tap,
  keydown,
  secondary: aimer.drop,
  cancel() {
    const hadAim = aim.peek() !== null;
    aimer.drop();
    return hadAim;
  },
});

// On its way to the card the mouse leaves the board, and what it last crossed is no aim.
pointedAt.subscribe((at) => at === null && aim.peek() && aimer.point(null));

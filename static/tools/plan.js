// The life of a move: picked up, aimed, ruled on, and then made, overridden, appealed or dropped.
// Every gesture, by mouse, finger or key, comes down to these steps.
import { inCombat, modelById } from "../board/bases.js";
import { awaitsWord, drag } from "../board/drag.js";
import { finishPick, picking } from "../board/pick.js";
import { freePlacement } from "../board/preferences.js";
import { distance, minus, rounded } from "../board/shapes.js";
import { controls, preview, send, signal, view } from "../net/session.js";
import { hovered, moveOptions, selection } from "../state.js";

/** @import { Drag } from "../board/drag.js" */
/** @import { Command, Model, Ruling } from "../net/types.js" */

const RETRY_MS = 700;

/** The newest question to the referee, and its answer. */
let asked = { key: "", answered: Promise.resolve() };
/** @type {Promise<unknown>} */
let making = Promise.resolve();

/** @type {(plan: Drag, model: Model) => Command} */
function commandFor({ to, legs, targets, near, group, fixed, straight, disengage, facing }, model) {
  const via = legs.length ? legs.flat() : undefined;
  if (fixed) return fixed;
  if (group) {
    const offset = rounded(minus(to, model.at));
    return { type: freePlacement.peek() ? "place_many" : "move_group", models: group, offset };
  }
  if (freePlacement.peek()) return { type: "place", model: model.id, at: to, facing };
  if (disengage) return { type: "disengage", model: model.id, to };
  if (targets.length) return { type: "charge", model: model.id, targets, via, near };
  const way = straight ? { path: [...legs.flat(), to] } : { to, via };
  return { type: "move", model: model.id, ...way, facing, ...moveOptions.peek() };
}

/** The same command with the path that was shown, so that the server does not look for one again. @type {(command: Command, ruling: Ruling) => Command} */
function asPreviewed(command, { path }) {
  if (!["move", "charge"].includes(command.type) || path.length < 2) return command;
  const { to: _to, via: _via, near: _near, ...rest } = command;
  return { ...rest, path: path.slice(1) };
}

/** @type {(plan: Drag) => Command | null} */
const wanted = (plan) => {
  const model = modelById(plan.model);
  return model ? commandFor(plan, model) : null;
};

/** Whether the ruling in hand answers the present aim. @type {(plan: Drag) => boolean} */
export const isSettled = (plan) => JSON.stringify(plan.command) === JSON.stringify(wanted(plan));

/** Changes the move in hand, and asks the referee about it. @param {Partial<Drag>} changes */
export function revise(changes) {
  const before = drag.peek();
  if (!before) return;
  const plan = { ...before, ...changes };
  const command = wanted(plan);
  if (!command) return void dropPlan();
  drag.value = plan;
  hovered.value = plan.targets[0] ?? null;
  const key = JSON.stringify([command, view.peek().seq]);
  if (key === asked.key) return;
  const answered = preview(picking.peek()?.wrap?.(command) ?? command).then((ruling) => {
    const now = drag.peek();
    if (now?.model !== plan.model) return;
    if (ruling) drag.value = { ...now, command, ruling };
    else if (asked.key === key) setTimeout(() => asked.key === key && askAgain(), RETRY_MS);
  });
  asked = { key, answered };
}

/** After a question that got no answer, such as while offline. */
function askAgain() {
  asked.key = "";
  revise({});
}

/** Picks a model up where it stands. @param {Model} model @param {Partial<Drag>} how */
export function beginPlan(model, how) {
  asked.key = "";
  drag.value = {
    model: model.id,
    phase: "held",
    to: model.at,
    legs: [],
    targets: [],
    command: null,
    ruling: null,
    ...how,
  };
}

/** Shows a whole move or charge on the board, for the user to confirm. @param {Command} command */
export function propose(command) {
  const model = modelById(command.model);
  if (!model) return;
  const to = command.to ?? command.path?.at(-1) ?? model.at;
  beginPlan(model, { phase: "planned", to, targets: command.targets ?? [], touch: drag.peek()?.touch });
  revise({ fixed: command });
}

/** @returns {boolean} Whether there was a move in hand. */
export function dropPlan() {
  if (!drag.peek()) return false;
  [drag.value, hovered.value] = [null, null];
  signal({ kind: "drag", command: null });
  return true;
}

/** The move in hand, once the referee has answered its newest aim; null if it was dropped meanwhile. */
async function settled() {
  const model = drag.peek()?.model;
  for (let awaited; awaited !== asked; ) {
    awaited = asked;
    await awaited.answered;
  }
  const plan = drag.peek();
  return plan?.model === model ? plan : null;
}

/** Pins down the path as it is shown, so that the next aim goes on from its end. */
export async function addWaypoint() {
  const plan = await settled();
  if (!plan?.ruling || plan.targets.length || plan.group || plan.disengage) return;
  const leg = plan.ruling.path.slice(1 + plan.legs.flat().length);
  const from = plan.legs.flat().at(-1) ?? plan.ruling.path[0];
  if (leg.some((point) => distance(point, from) > 0)) revise({ legs: [...plan.legs, leg], fixed: undefined });
}

export const removeWaypoint = () => revise({ legs: drag.peek()?.legs.slice(0, -1) });

/** Makes the move, if it is legal or the GM insists. @param {{override?: boolean, because?: string}} [insisting] */
export function commit(insisting = {}) {
  if (drag.peek()?.phase !== "sent") making = make(insisting);
  return making;
}

/** Settles when no move is on its way. One that was let go waits for its ruling first, and must not be overtaken. */
export const moveMade = () => making;

/** @param {{override?: boolean, because?: string}} insisting */
async function make(insisting) {
  revise({ phase: "sent" });
  const plan = await settled();
  if (plan?.phase !== "sent") return;
  // Without an answer, such as offline, the command itself is sent, and `send` says what is wrong.
  const ruled = isSettled(plan) ? plan.ruling : null;
  const aimed = wanted(plan);
  if (!aimed) return void dropPlan();
  if (ruled && !ruled.legal && !insisting.override) return revise({ phase: "refused" });
  const command = ruled ? asPreviewed(aimed, ruled) : aimed;
  if (picking.peek()?.kind === "move") return finishPick(command);
  const ruling = await send({ ...command, ...insisting }, { quiet: true });
  const now = drag.peek();
  if (now?.phase !== "sent") return;
  if (ruling?.legal || !(ruling ?? now.ruling)) dropPlan();
  else drag.value = ruling ? { ...now, phase: "refused", ruling } : { ...now, phase: "planned" };
}

/** Asks the GM to allow the refused move. */
export async function appeal() {
  const plan = await settled();
  if (!plan?.command || !plan.ruling) return;
  const ruling = await send({ type: "appeal", command: asPreviewed(plan.command, plan.ruling) });
  if (ruling?.legal) dropPlan();
}

/** Whether a model could be moved now. It only decides what a tap means; the referee has the last word. @param {Model} model */
export const isAtLiberty = (model) => !inCombat.peek() || freePlacement.peek() || view.peek().active.includes(model.id);

/** The selected models that go along with one: several move together only where no turn is judged. @param {Model} model */
export function groupOf(model) {
  const group = selection.peek().filter(controls);
  const together = group.length > 1 && group.includes(model.id) && (!inCombat.peek() || freePlacement.peek());
  return together ? group : undefined;
}

// A move in hand is judged again whenever the table or its options change. One that waits for a word is dropped when
// its model has been moved, or the turn has passed.
let judgedOn = view.peek();
function judgeAgain() {
  const [plan, before, now] = [drag.peek(), judgedOn, view.peek()];
  judgedOn = now;
  if (!plan || plan.phase === "sent") return;
  const outdated =
    before.turn_id !== now.turn_id || String(before.models[plan.model]?.at) !== String(now.models[plan.model]?.at);
  if (outdated && awaitsWord(plan) && !picking.peek()) dropPlan();
  else revise({});
}
for (const watched of [view, moveOptions, freePlacement]) watched.subscribe(judgeAgain);

selection.subscribe((chosen) => {
  const plan = drag.peek();
  if (plan && awaitsWord(plan) && !chosen.includes(plan.model)) dropPlan();
});

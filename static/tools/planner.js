// The life of a move: picked up, aimed, ruled on, and then made, overridden, appealed or dropped.
// Every gesture, by mouse, finger or key, comes down to these steps. It touches no page, so Node can test it.
import { distance, minus, plus, rounded } from "../board/shapes.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Drag } from "../board/drag.js" */
/** @import { Command, Model, Point, Ruling } from "../net/types.js" */

/**
 * @typedef {Pick<typeof import("../net/session.js"),
 *   "view" | "onTheWay" | "send" | "withdraw" | "preview" | "sendSignal" | "showRefusal">} Session
 *
 * @typedef {object} Hand What the user holds and has chosen on the board.
 * @property {Signal<Drag | null>} drag
 * @property {Signal<Drag[]>} sentMoves
 * @property {Signal<string[]>} selection
 * @property {Signal<string | null>} hovered
 * @property {Signal<{reckless?: boolean}>} moveOptions
 * @property {Signal<boolean>} freePlacement
 * @property {Signal<"hand" | "push" | "throw">} placingBy
 * @property {Signal<import("../board/pick.js").Pick | null>} picking
 * @property {(answer: unknown) => void} finishPick
 * @property {{peek: () => boolean}} [typesRolls] Whether the user throws real dice.
 */

const RETRY_MS = 700;

/** The same command with the path that was shown, so that the server does not look for one again. @type {(command: Command, ruling: Ruling) => Command} */
function asPreviewed(command, { path, unrouted }) {
  const isWalk = command.type === "move" || command.type === "charge" || command.type === "go_and_attack";
  if (!isWalk || unrouted || path.length < 2) return command;
  const { to: _to, via: _via, near: _near, ...rest } = command;
  return { ...rest, path: path.slice(1) };
}

/** @param {Session} session @param {Hand} hand */
export function createPlanner(session, hand) {
  const { view, onTheWay } = session;
  const { drag, sentMoves, selection, hovered, moveOptions, freePlacement, placingBy, picking } = hand;

  /** The newest question to the referee, and its answer. */
  let asked = { key: "", answered: Promise.resolve() };

  /** @type {(id: string) => Model | undefined} */
  const modelOf = (id) => (Object.hasOwn(view.peek().models, id) ? view.peek().models[id] : undefined);

  /** Where a model will stand once the moves on their way are made. @type {(model: Model) => Point} */
  const boundFor = (model) =>
    sentMoves
      .peek()
      .filter((plan) => (plan.group ?? [plan.model]).includes(model.id))
      .reduce((at, { group, from, to }) => (group ? rounded(plus(at, minus(to, from))) : to), model.at);

  /** @type {(plan: Drag) => Command} */
  function commandFor({ model, from, to, legs, targets, near, group, fixed, straight, disengage, facing }) {
    const via = legs.length ? legs.flat() : undefined;
    if (fixed) return fixed;
    if (group) {
      const offset = rounded(minus(to, from));
      return { type: freePlacement.peek() ? "place_many" : "move_group", models: group, offset };
    }
    if (freePlacement.peek() && placingBy.peek() !== "hand")
      return { type: "force", model, to, thrown: placingBy.peek() === "throw" };
    if (freePlacement.peek()) return { type: "place", model, at: to, facing };
    if (disengage) return { type: "disengage", model, to };
    // A panel that asks for a move has its own place for the attack.
    if (targets.length) return { type: picking.peek() ? "charge" : "go_and_attack", model, targets, via, near };
    const way = straight ? { path: [...legs.flat(), to] } : { to, via };
    return { type: "move", model, ...way, facing, ...moveOptions.peek() };
  }

  /** Whether the ruling in hand answers the present aim. @type {(plan: Drag) => boolean} */
  const isSettled = (plan) => JSON.stringify(plan.command) === JSON.stringify(commandFor(plan));

  /** The ruling on the present aim, unless what is on its way may change it. @param {Drag} plan */
  const rulingOn = (plan) =>
    isSettled(plan) && plan.ruledAt === view.peek().seq && !onTheWay.peek().length ? plan.ruling : null;

  /** Changes the move in hand, and asks the referee about it. @param {Partial<Drag>} changes */
  function revise(changes) {
    const before = drag.peek();
    if (!before) return;
    if (!modelOf(before.model)) return void dropPlan();
    const plan = { ...before, ...changes };
    const command = commandFor(plan);
    drag.value = plan;
    hovered.value = plan.targets[0] ?? null;
    const key = JSON.stringify([command, view.peek().seq]);
    if (key === asked.key) return;
    const answered = session.preview(picking.peek()?.wrap?.(command) ?? command).then((ruling) => {
      const now = drag.peek();
      if (now?.model !== plan.model) return;
      if (ruling) drag.value = { ...now, command, ruling, ruledAt: view.peek().seq };
      else if (asked.key === key) setTimeout(() => asked.key === key && askAgain(), RETRY_MS);
    });
    asked = { key, answered };
  }

  /** After a question that got no answer, such as while offline. */
  function askAgain() {
    asked.key = "";
    revise({});
  }

  /** Picks a model up where it stands, or where it is on its way to. @param {Model} model @param {Partial<Drag>} how */
  function beginPlan(model, how) {
    const from = boundFor(model);
    asked.key = "";
    drag.value = {
      model: model.id,
      phase: "held",
      from,
      to: from,
      legs: [],
      targets: [],
      command: null,
      ruling: null,
      ...how,
    };
  }

  /** Shows a whole move or charge on the board, for the user to confirm. @param {import("../net/types.js").CommandOf<"move" | "go_and_attack">} command */
  function propose(command) {
    const model = modelOf(command.model);
    if (!model) return;
    const to = command.to ?? command.path?.at(-1) ?? model.at;
    beginPlan(model, { phase: "planned", to, targets: command.targets ?? [], touch: drag.peek()?.touch });
    revise({ fixed: command });
  }

  function letGo() {
    [drag.value, hovered.value] = [null, null];
  }

  /** @returns {boolean} Whether there was a move in hand. */
  function dropPlan() {
    if (!drag.peek()) return false;
    letGo();
    session.sendSignal({ kind: "drag", command: null });
    return true;
  }

  /** Pins down the path as it is shown, or only its end if none is shown yet. The next aim goes on from there. */
  function addWaypoint() {
    const plan = drag.peek();
    if (!plan || plan.targets.length || plan.group || plan.disengage) return;
    const start = plan.legs.flat().at(-1) ?? plan.from;
    const path = (isSettled(plan) && plan.ruling?.path) || [plan.to];
    const leg = path.slice(path.findLastIndex((point) => distance(point, start) < 1e-3) + 1);
    if (leg.length) revise({ legs: [...plan.legs, leg], fixed: undefined });
  }

  const removeWaypoint = () => revise({ legs: drag.peek()?.legs.slice(0, -1) });

  /**
   * Makes the move, if it is legal or the GM insists. It is queued at once, which frees the hand for the next one.
   * @param {{override?: boolean, because?: string}} [insisting]
   */
  async function commit(insisting = {}) {
    const plan = drag.peek();
    if (!plan) return;
    if (picking.peek()?.kind === "move") return handToPanel(plan);
    const ruled = rulingOn(plan);
    if (ruled && !ruled.legal && !insisting.override) return revise({ phase: "refused" });
    const command = ruled ? asPreviewed(commandFor(plan), ruled) : commandFor(plan);
    const sent = { ...plan, ruling: ruled };
    sentMoves.value = [...sentMoves.peek(), sent];
    letGo();
    const made =
      command.type === "go_and_attack" && hand.typesRolls?.peek() ? { ...command, real_dice: true } : command;
    const ruling = await session.send({ ...made, ...insisting }, { quiet: true });
    sentMoves.value = sentMoves.peek().filter((other) => other !== sent);
    if (ruling && !ruling.legal) showRefused(plan, command, ruling);
  }

  /** A refused move comes back to the hand, unless the user has gone on to something else. @type {(plan: Drag, command: Command, ruling: Ruling) => void} */
  function showRefused(plan, command, ruling) {
    const isIdle = !drag.peek() && !picking.peek() && selection.peek().includes(plan.model);
    if (!isIdle || !(ruling.path.length || plan.targets.length))
      return session.showRefusal(command, ruling, modelOf(plan.model)?.name);
    drag.value = { ...plan, phase: "refused", command: commandFor(plan), ruling, ruledAt: view.peek().seq };
  }

  /** A panel sends no move by itself, so the move waits here for its ruling. @param {Drag} confirmed */
  async function handToPanel({ model }) {
    revise({ phase: "planned" });
    for (let awaited; awaited !== asked; ) {
      awaited = asked;
      await awaited.answered;
    }
    const plan = drag.peek();
    if (plan?.model !== model) return;
    const ruled = isSettled(plan) ? plan.ruling : null;
    if (ruled && !ruled.legal) revise({ phase: "refused" });
    else hand.finishPick(ruled ? asPreviewed(commandFor(plan), ruled) : commandFor(plan));
  }

  /** Asks the GM to allow the refused move. */
  async function appeal() {
    const plan = drag.peek();
    if (!plan?.command || !plan.ruling) return;
    const ruling = await session.send({ type: "appeal", command: asPreviewed(plan.command, plan.ruling) });
    if (ruling?.legal && drag.peek()?.model === plan.model) dropPlan();
  }

  // A move in hand is judged again whenever the table or its options change. One that waits for a word is dropped when
  // its model has been moved by somebody else, or the turn has passed to another.
  let judgedOn = view.peek();
  function judgeAgain() {
    const [plan, before, now] = [drag.peek(), judgedOn, view.peek()];
    judgedOn = now;
    const model = plan && modelOf(plan.model);
    if (!plan || !model) return void dropPlan();
    const isExpected = sentMoves.peek().some((sent) => (sent.group ?? [sent.model]).includes(model.id));
    const wasMoved = !isExpected && String(before.models[model.id]?.at) !== String(model.at);
    const turnPassed = before.turn_id !== now.turn_id && !now.active.includes(model.id);
    if ((wasMoved || turnPassed) && plan.phase !== "held" && !picking.peek()) dropPlan();
    else revise(wasMoved ? { from: model.at } : {});
  }
  for (const watched of [view, moveOptions, freePlacement, placingBy]) watched.subscribe(judgeAgain);

  selection.subscribe((chosen) => {
    const plan = drag.peek();
    if (plan && plan.phase !== "held" && !chosen.includes(plan.model)) dropPlan();
  });

  return { addWaypoint, appeal, beginPlan, boundFor, commit, dropPlan, isSettled, propose, removeWaypoint, revise };
}

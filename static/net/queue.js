/**
 * The page's commands, in the order of the gestures that made them.
 *
 * One is in flight at a time, and is sent again under its id until it is answered. Sending several at once would be
 * quicker, but the server forgets refusals, so after a lost answer a refused command could overtake later ones.
 */

/** @import { Command, Json, View } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {Command & {id: string}} command With its `id` and its guards.
 * @property {number} since When the gesture was made, in ms since 1970.
 * @property {boolean} sent It may have reached the server, so it can no longer be changed or withdrawn.
 * @property {boolean} [lingers] It waits a moment, in case the next gesture replaces it.
 *
 * @typedef {{ruling?: import("./types.js").Ruling, seq?: number, error?: {plain: string, field?: string | null}, heldBack?: boolean, expired?: boolean}} Answer
 *   Empty for a command that was withdrawn.
 *
 * @typedef {object} Link
 * @property {() => View} view
 * @property {() => string} newId
 * @property {() => Promise<unknown>} ready Settles when it is worth sending.
 * @property {(command: Command) => Promise<Answer | null>} deliver Null when no answer came.
 * @property {(entries: Entry[]) => void} changed
 */

const LINGER_MS = 350;
/** Outside a fight no turn ever passes, so only its age tells that a move is no longer meant. */
export const EXPIRES_MS = 10 * 60_000;

/** Talk and preparation mean the same in any turn. Every other command is tied to the page's turn, and expires. */
const IN_ANY_TURN = new Set([
  ...["say", "roll", "draw", "erase_drawings", "claim", "release", "assign", "describe", "set_rules"],
  ...["autoplay", "take_side"],
  ...["add_model", "add_models", "edit_model", "edit_map", "paint", "erase", "paint_fog", "set_picture"],
]);
/** Given twice, these are meant twice. */
const REPEATABLE = new Set(["undo", "redo", "say", "roll"]);
const TURN_ENDS = new Set(["end_turn", "skip_turn", "delay_turn"]);

/** @type {(command: Json) => string} */
const meaningOf = ({ id: _id, ...rest }) => JSON.stringify(rest);

/** @param {Entry} entry */
const hasExpired = ({ command, since }) => !IN_ANY_TURN.has(command.type) && Date.now() - since > EXPIRES_MS;

/** @param {Link} link */
export function createQueue(link) {
  /** @type {(Entry & {promise: Promise<Answer>, resolve: (answer: Answer) => void})[]} */
  let entries = [];
  let running = false;
  let stopLingering = () => {};

  const publish = () => link.changed(entries.map(({ promise: _promise, resolve: _resolve, ...entry }) => entry));

  /** Queues an entry as it is: a new one, or one that was on its way before a reload. @param {Entry} entry */
  function resume(entry) {
    /** @type {(answer: Answer) => void} */
    let resolve = () => {};
    const /** @type {Promise<Answer>} */ promise = new Promise((given) => (resolve = given));
    entries.push({ ...entry, promise, resolve });
    stopLingering();
    publish();
    if (!running) run();
    return promise;
  }

  /**
   * Queues a command. One that repeats the last, while that is on its way, is a double tap and shares its answer.
   * @param {Command} wish @param {{lingers?: boolean}} [options]
   */
  function add(wish, { lingers } = {}) {
    const { turn_id, seq } = link.view();
    const command = /** @type {Entry["command"]} */ ({
      id: link.newId(),
      if_turn: (!IN_ANY_TURN.has(wish.type) && turn_id) || undefined,
      if_seq: wish.type === "undo" ? seq : undefined,
      ...wish,
    });
    const last = entries.at(-1);
    const isDouble = last && !REPEATABLE.has(wish.type) && meaningOf(last.command) === meaningOf(command);
    return isDouble ? last.promise : resume({ command, since: Date.now(), sent: false, lingers });
  }

  /** @param {(entry: Entry) => unknown} isOver @param {Answer} answer */
  function settle(isOver, answer) {
    for (const entry of entries.filter(isOver)) entry.resolve(answer);
    entries = entries.filter((entry) => !isOver(entry));
    publish();
  }

  /** Takes back a command that has not left yet. @param {string} id */
  function withdraw(id) {
    settle(({ command, sent }) => command.id === id && !sent, {});
    stopLingering();
  }

  async function run() {
    running = true;
    while (entries.length) {
      const [entry] = entries;
      if (entry.lingers && entries.length === 1) await linger();
      await link.ready();
      if (entry !== entries[0]) continue;
      Object.assign(entry, { sent: true, lingers: false });
      publish();
      const before = link.view();
      const answer = hasExpired(entry) ? { expired: true } : await link.deliver(entry.command);
      if (!answer) continue;
      settle((other) => other === entry, answer);
      if (answer.ruling?.legal) followUp(before, answer);
      if (answer.ruling?.outcome !== "done") keepTurnOpen(entry.command);
    }
    running = false;
  }

  /** @returns {Promise<void>} */
  function linger() {
    return new Promise((resolve) => {
      stopLingering = resolve;
      setTimeout(resolve, LINGER_MS);
    });
  }

  /** The guards are against what others did meanwhile, so they move on with what this page did. @param {View} before @param {Answer} answer */
  function followUp(before, { seq }) {
    if (seq !== before.seq + 1) return;
    const { turn_id, active } = link.view();
    for (const entry of entries) {
      const { type, model, if_turn, if_seq } = entry.command;
      const isForNewTurn = type === "undo" || type === "redo" || (!TURN_ENDS.has(type) && active.includes(model ?? ""));
      if (if_seq === before.seq) entry.command = { ...entry.command, if_seq: seq };
      if (if_turn && if_turn === before.turn_id && isForNewTurn)
        entry.command = { ...entry.command, if_turn: turn_id ?? undefined };
    }
    publish();
  }

  /** Whoever ended the turn in advance counted on this command, which was refused or cut short. @param {Command} failed */
  function keepTurnOpen({ if_turn }) {
    if (if_turn && if_turn === link.view().turn_id)
      settle(({ command }) => TURN_ENDS.has(command.type) && command.if_turn === if_turn, { heldBack: true });
  }

  return { add, resume, withdraw };
}

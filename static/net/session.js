/** This page's live connection to its table. */

import { signal } from "@preact/signals";
import { t } from "../i18n.js";
import { showError, toast } from "../ui/toast.js";
import { api, tablePath } from "./api.js";
import { boot } from "./boot.js";
import { deliver, store, stored } from "./delivery.js";
import { applyPatch } from "./patch.js";
import { createQueue } from "./queue.js";
import { ask, leaving, online, rejection, socket, stayConnected, whenOnline } from "./socket.js";
import { view } from "./view.js";

/** @import { Answers, Command, Json, QueryOf, QueryType, Ruling, View } from "./types.js" */

export { online, rejection, view };

export const isGm = boot.role === "gm";
export const gmPresence = signal({ online: false, elsewhere: false });

/** The seat through whose eyes the GM is looking. */
export const eyes = signal(/** @type {string | null} */ (null));

/** The commands that the server has not answered yet, oldest first. */
export const onTheWay = signal(/** @type {import("./queue.js").Entry[]} */ ([]));

/** The referee's latest word on something that this page sent or previewed. */
export const lastRuling = signal(/** @type {{command: Command, ruling: Ruling, sent: boolean} | null} */ (null));

/** The view that the socket keeps up to date. `view` shows it, unless the GM has borrowed a player's eyes. @type {View} */
let own;
/** @typedef {{seats: string[], gm: boolean}} Presence */
/** Who is online at this table, and who in other scenes of its campaign. @type {Record<"here" | "away", Presence>} */
const present = { here: { seats: [], gm: false }, away: { seats: [], gm: false } };

/** @param {(presence: Presence) => boolean} isAmong */
function whereabouts(isAmong) {
  const [here, away] = [isAmong(present.here), isAmong(present.away)];
  return { online: here || away, elsewhere: away && !here };
}

/** @param {View} shown */
function publish(shown) {
  const seats = own.seats.map((seat) => ({ ...seat, ...whereabouts((some) => some.seats.includes(seat.id)) }));
  view.value = { ...shown, seats };
}

/** @param {View} fresh */
function receiveView(fresh) {
  own = fresh;
  const seat = eyes.peek();
  if (seat) borrowView(seat);
  else publish(own);
}

/** @param {string} seat */
async function borrowView(seat) {
  const asOf = own;
  const borrowed = await api.get(tablePath(`?seat=${seat}`)).catch(() => null);
  if (eyes.peek() !== seat || own !== asOf) return;
  if (borrowed) publish(borrowed);
  else eyes.value = null;
}

/** @param {{prev: number, seq: number, ops: import("./patch.js").Operation[]}} patch */
function receivePatch({ prev, seq, ops }) {
  if (own?.seq === prev) receiveView({ ...applyPatch(own, ops), seq });
  else socket.emit("sync");
}

/** @param {Partial<typeof present>} news */
function receivePresence(news) {
  Object.assign(present, news);
  gmPresence.value = whereabouts(({ gm }) => gm);
  if (own) publish(view.peek());
}

/** Opens the connection and keeps it open. Resolves with the first view. @returns {Promise<unknown>} */
export async function connect() {
  socket.on("view", receiveView);
  socket.on("patch", receivePatch);
  socket.on("presence", (here) => receivePresence({ here }));
  socket.on("elsewhere", (away) => receivePresence({ away }));
  eyes.subscribe(() => own && receiveView(own));
  stayConnected();
  await whenOnline();
  for (const entry of stored()) queue.resume(entry).then((answer) => report(entry.command, answer));
  return own;
}

/** A page on a home network is no secure context, so it has no `crypto.randomUUID`. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const queue = createQueue({
  view: () => own,
  newId: randomId,
  ready: whenOnline,
  deliver,
  changed(entries) {
    onTheWay.value = entries;
    store(leaving.peek() ? [] : entries);
  },
});
// What was meant for a scene that the player has left must not be sent when they come back to it.
leaving.subscribe((isLeaving) => isLeaving && store([]));

export const { withdraw } = queue;

/**
 * Queues a command, and gives its ruling however long the network takes. Call it at the moment of the gesture. An
 * error is shown and gives null, as does a command that was withdrawn. A refusal's toast offers an override
 * or an appeal; `quiet` leaves the refusal to the caller, and `onError` the error. For `lingers`, see the queue.
 * @param {Command} command
 * @param {{quiet?: boolean, lingers?: boolean, onError?: typeof showError}} [options]
 * @returns {Promise<Ruling | null>}
 */
export async function send(command, { lingers, ...reporting } = {}) {
  // Sent after the command, the preview of its own move would show the others a drag that is over.
  if (nextPreview && nextPreview.command.model === command.model) dropPreview();
  return report(command, await queue.add(command, { lingers }), reporting);
}

/** @param {Command} command @param {import("./queue.js").Answer} answer */
function report(command, { ruling, error, heldBack, expired }, { quiet = false, onError = showError } = {}) {
  if (error) onError(error);
  if (heldBack) toast(t("The turn was not ended, because the step before it did not go through."), { kind: "refusal" });
  if (expired) toast(t("What you did more than ten minutes ago is no longer being sent. Check the board."));
  if (!ruling) return null;
  lastRuling.value = { command, ruling, sent: true };
  if (!ruling.legal && !quiet) showRefusal(command, ruling);
  return ruling;
}

/**
 * The remedy is tied to the turn of the refusal, which the toast may outlast.
 * @param {Command} refused @param {Ruling} ruling @param {string} [heading] Whom it is about, if that is not plain.
 */
export function showRefusal(refused, { reasons, can_override }, heading) {
  const /** @type {Command} */ command = { if_turn: own.turn_id ?? undefined, ...refused };
  delete command.id;
  const override = { label: t("Override"), run: () => send({ ...command, override: true }) };
  const appeal = { label: t("Appeal"), run: () => send({ type: "appeal", command, if_turn: command.if_turn }) };
  const remedy = isGm ? override : command.model && controls(command.model) && hearsAppeals() ? appeal : undefined;
  const lines = [...(heading ? [heading] : []), ...reasons.map((reason) => reason.text)];
  toast(lines.join("\n"), { kind: "refusal", action: can_override ? remedy : undefined });
}

/** @type {{command: Command, resolve: (ruling: Ruling | null) => void} | null} */
let nextPreview = null;
let previewing = false;

/**
 * Asks what the referee would say. One preview is in flight and only the newest waits behind it: those that it
 * displaces give null, as does an error.
 * @param {Command} command
 * @returns {Promise<Ruling | null>}
 */
export function preview(command) {
  dropPreview();
  return new Promise((resolve) => {
    nextPreview = { command, resolve };
    if (!previewing) drainPreviews();
  });
}

function dropPreview() {
  nextPreview?.resolve(null);
  nextPreview = null;
}

async function drainPreviews() {
  previewing = true;
  while (nextPreview) {
    const { command, resolve } = nextPreview;
    nextPreview = null;
    const ruling = (await ask("preview", command))?.ruling ?? null;
    if (ruling) lastRuling.value = { command, ruling, sent: false };
    resolve(ruling);
  }
  previewing = false;
}

/**
 * The answer to a read-only question; null when offline or on an error.
 * @type {<Type extends QueryType>(question: QueryOf<Type>) => Promise<Answers[Type] | null>}
 */
export async function query(question) {
  return (await ask("query", question))?.answer ?? null;
}

/** Relays something unsaved, such as a drag or a ping, to the others. @param {{kind: string} & Json} payload */
export function sendSignal(payload) {
  if (socket.connected) socket.emit("signal", payload);
}

/** Listens to others' signals, and returns the way to stop. @param {string} kind @param {(payload: any) => void} listener */
export function onSignal(kind, listener) {
  return onEvent("signal", (payload) => payload.kind === kind && listener(payload));
}

/** Listens to one of the server's events, and returns the way to stop. @param {string} name @param {(body: any) => void} listener */
export function onEvent(name, listener) {
  socket.on(name, listener);
  return () => void socket.off(name, listener);
}

/** Whether anybody could allow an appeal: the GM, or else another player. */
export const hearsAppeals = () => !boot.practice && !(view.value.solo && view.value.seats.length < 2);

/** Whether this page may command a model. @param {string} modelId */
export function controls(modelId) {
  return isGm || view.value.you.models.includes(modelId);
}

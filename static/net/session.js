/** This page's live connection to its table. */

import { signal as createSignal } from "@preact/signals";
import { io } from "socket.io-client";
import { t } from "../i18n.js";
import { toast } from "../ui/toast.js";
import { api, tablePath } from "./api.js";
import { boot } from "./boot.js";
import { applyPatch } from "./patch.js";
import { view } from "./view.js";

/** @import { Command, Json, Ruling, View } from "./types.js" */

export { view };

export const role = boot.role;
export const isGm = role === "gm";
export const online = createSignal(false);
export const gmOnline = createSignal(false);

/** The seat through whose eyes the GM is looking. */
export const eyes = createSignal(/** @type {string | null} */ (null));

/** Why the server turned this page away, once it has: the seat was removed, say. */
export const rejection = createSignal(/** @type {string | null} */ (null));

/** The referee's latest word on something that this page sent or previewed. */
export const lastRuling = createSignal(/** @type {{command: Command, ruling: Ruling, sent: boolean} | null} */ (null));

const ANSWER_TIMEOUT_MS = 15_000;

const socket = io({
  autoConnect: false,
  transports: ["websocket"],
  reconnectionDelay: 400,
  reconnectionDelayMax: 3000,
  auth: { table: boot.table, role, language: boot.language },
});

/** The view that the socket keeps up to date. `view` shows it, unless the GM has borrowed a player's eyes. @type {View} */
let own;
/** The ids of the seats that are online. @type {string[]} */
let present = [];

/** @param {View} shown */
function publish(shown) {
  view.value = { ...shown, seats: own.seats.map((seat) => ({ ...seat, online: present.includes(seat.id) })) };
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

/** @param {{seats: string[], gm: boolean}} presence */
function receivePresence({ seats, gm }) {
  present = seats;
  gmOnline.value = gm;
  if (own) publish(view.peek());
}

/** A phone that wakes should not sit out the rest of the reconnection delay. */
function reconnectNow() {
  if (!document.hidden && !socket.connected && !rejection.peek()) socket.disconnect().connect();
}

/** Opens the connection and keeps it open. Resolves with the first view. @returns {Promise<unknown>} */
export function connect() {
  socket.on("view", (fresh) => {
    receiveView(fresh);
    online.value = true;
  });
  socket.on("patch", receivePatch);
  socket.on("presence", receivePresence);
  eyes.subscribe(() => own && receiveView(own));
  socket.on("moved", ({ table }) => location.assign(location.pathname.replace(boot.table, table)));
  socket.on("closed", ({ text }) => {
    rejection.value = text;
  });
  socket.on("disconnect", (reason) => {
    online.value = false;
    if (reason === "io server disconnect" && !rejection.peek()) socket.connect();
  });
  socket.on("connect_error", (/** @type {Error & {data?: Json}} */ error) => {
    if (!socket.active) rejection.value = error.data?.error?.text ?? error.message;
  });
  addEventListener("online", reconnectNow);
  document.addEventListener("visibilitychange", reconnectNow);
  socket.connect();
  return new Promise((resolve) => socket.once("view", resolve));
}

/** Nothing is queued while offline. @type {(event: string, body: Json) => Promise<Json | null>} */
async function ask(event, body) {
  if (!socket.connected) return null;
  return socket
    .timeout(ANSWER_TIMEOUT_MS)
    .emitWithAck(event, body)
    .catch(() => null);
}

/** A page on a home network is no secure context, so it has no `crypto.randomUUID`. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Sends a command, tied to the turn that this page is showing. An error is shown as a toast and gives null. So is a
 * refusal, which gives its ruling and offers an override or an appeal; `quiet` leaves the refusal to the caller.
 * @param {Command} command
 * @param {{quiet?: boolean}} [options]
 * @returns {Promise<Ruling | null>}
 */
export async function send(command, { quiet = false } = {}) {
  if (!socket.connected) {
    toast(t("You are offline, so nothing was sent."), { kind: "error" });
    return null;
  }
  const { turn_id, seq } = own;
  const guards = { if_turn: turn_id ?? undefined, if_seq: command.type === "undo" ? seq : undefined };
  const answer = await ask("command", { id: randomId(), ...guards, ...command });
  if (!answer?.ruling) {
    toast(answer?.error?.text ?? t("No answer came. The log shows whether it was done."), { kind: "error" });
    return null;
  }
  lastRuling.value = { command, ruling: answer.ruling, sent: true };
  if (!answer.ruling.legal && !quiet) showRefusal({ ...guards, ...command }, answer.ruling);
  return answer.ruling;
}

/** The remedy is tied to the turn of the refusal, which the toast may outlast. @param {Command} command @param {Ruling} ruling */
function showRefusal(command, { reasons, can_override }) {
  const override = { label: t("Override"), run: () => send({ ...command, override: true }) };
  const appeal = { label: t("Appeal"), run: () => send({ type: "appeal", command, if_turn: command.if_turn }) };
  const remedy = isGm ? override : controls(command.model) ? appeal : undefined;
  toast(reasons.map((reason) => reason.text).join("\n"), {
    kind: "refusal",
    action: can_override ? remedy : undefined,
  });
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
  nextPreview?.resolve(null);
  return new Promise((resolve) => {
    nextPreview = { command, resolve };
    if (!previewing) drainPreviews();
  });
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

/** The answer to a read-only question; null when offline or on an error. @param {Command} question @returns {Promise<any>} */
export async function query(question) {
  return (await ask("query", question))?.answer ?? null;
}

/** Relays something unsaved, such as a drag or a ping, to the others. @param {{kind: string} & Json} payload */
export function signal(payload) {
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

/** Whether this page may command a model. @param {string} modelId */
export function controls(modelId) {
  return isGm || view.value.you.models.includes(modelId);
}

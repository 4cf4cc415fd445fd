/** The socket to this page's table: it stays connected, and notices when the network has silently gone. */

import { signal } from "@preact/signals";
import { io } from "socket.io-client";
import { boot } from "./boot.js";

/** @import { Json } from "./types.js" */

const ANSWER_TIMEOUT_MS = 15_000;
// The server beats once a second.
const SILENT_MS = 2000;
const DEAD_MS = 6000;

/** Connected, and holding the table's present view. */
export const online = signal(false);

/** Connected as far as the browser knows, but nothing arrives. */
export const silent = signal(false);

/** Why the server turned this page away, once it has: the seat was removed, say. */
export const rejection = signal(/** @type {string | null} */ (null));

/** The server has sent this page on to another table. */
export const leaving = signal(false);

export const socket = io({
  autoConnect: false,
  transports: ["websocket"],
  reconnectionDelay: 400,
  reconnectionDelayMax: 2000,
  timeout: DEAD_MS,
  auth: { table: boot.table, role: boot.role, language: boot.language, beat: true },
});

let heardAt = 0;
/** @type {number[]} */
let watchdogs = [];

const reconnect = () => rejection.peek() || socket.disconnect().connect();

function stopWatching() {
  watchdogs.forEach(clearTimeout);
  silent.value = false;
}

function heard() {
  stopWatching();
  heardAt = Date.now();
  watchdogs = [setTimeout(() => (silent.value = true), SILENT_MS), setTimeout(reconnect, DEAD_MS)];
}

/** A phone's timers stand still while it sleeps, so on waking it goes by the clock. Connecting brings a fresh view. */
function wake() {
  if (!document.hidden && (!socket.connected || (online.peek() && Date.now() - heardAt > SILENT_MS))) reconnect();
}

/** The Back button would only be sent here again, so this page leaves no entry behind. @param {{table: string}} place */
function goTo({ table }) {
  leaving.value = true;
  const address = location.pathname.replace(boot.table, table);
  if (boot.page !== "screen") return location.replace(address);
  // A browser leaves full screen with the page, and nobody sits at a TV to ask for it again.
  history.replaceState(null, "", address);
  boot.table = table;
  Object.assign(socket.auth, { table });
  return reconnect();
}

export function stayConnected() {
  socket.on("moved", goTo);
  socket.onAny(heard);
  socket.on("view", () => {
    online.value = true;
    if (boot.page === "screen") leaving.value = false;
  });
  socket.on("closed", ({ plain }) => (rejection.value = plain));
  socket.on("disconnect", (reason) => {
    online.value = false;
    stopWatching();
    if (reason === "io server disconnect" && !rejection.peek()) socket.connect();
  });
  socket.on("connect_error", (/** @type {Error & {data?: Json}} */ error) => {
    if (error.data?.moved) goTo(error.data.moved);
    else if (!socket.active) rejection.value = error.data?.error?.plain ?? error.message;
  });
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  socket.connect();
}

/** The server's answer to an event; null while offline, or if none came. @type {(event: string, body: Json) => Promise<Json | null>} */
export async function ask(event, body) {
  if (!socket.connected) return null;
  return socket
    .timeout(ANSWER_TIMEOUT_MS)
    .emitWithAck(event, body)
    .catch(() => null);
}

/** @returns {Promise<unknown>} */
export async function whenOnline() {
  return online.peek() || new Promise((resolve) => socket.once("view", resolve));
}

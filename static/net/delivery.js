/** How the queue's commands reach the server, and how they outlast a reload. */

import { api, tablePath } from "./api.js";
import { boot } from "./boot.js";
import { ask, socket } from "./socket.js";

/** @import { Answer, Entry } from "./queue.js" */
/** @import { Command } from "./types.js" */

// A message of over 1 MB closes the socket, and a character takes up to three bytes.
const MOST_SOCKET_CHARACTERS = 300_000;
const RETRY_MS = 500;
const KEY = `refrega.${boot.table}.${boot.role}.queue`;

/** @param {Command} command @returns {Promise<Answer | null>} Null, after a pause, when no answer came. */
export async function deliver(command) {
  const isBig = JSON.stringify(command).length > MOST_SOCKET_CHARACTERS;
  const answer = await (isBig ? post(command) : ask("command", command));
  if (!answer) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return answer;
}

/** @param {Command} command @returns {Promise<Answer | null>} */
async function post(command) {
  try {
    const answer = await api.post(tablePath("/commands"), command);
    // The patch comes by the socket, and is here once something that was sent later has been answered.
    if (socket.connected) await ask("signal", { kind: "drag" });
    return answer;
  } catch (/** @type {any} */ error) {
    return error.status ? { error } : null;
  }
}

/** Keeps the queue for as long as this tab is open. @param {Entry[]} entries */
export function store(entries) {
  try {
    sessionStorage.removeItem(KEY);
    if (entries.length) sessionStorage.setItem(KEY, JSON.stringify(entries));
  } catch {
    // Storage is blocked or full: the queue lasts until the page closes.
  }
}

/** What was on its way when this tab last showed the table. @returns {Entry[]} */
export function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

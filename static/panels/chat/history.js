/** What has been said and rolled. It is all in the log, but there a busy fight soon pushes it out of the view. */

import { computed, effect, signal } from "@preact/signals";
import { api, tablePath } from "../../net/api.js";
import { online, view } from "../../net/session.js";
import { LOG_ENTRIES_IN_A_VIEW } from "../../net/view.js";
import { keptForTable, openPanel } from "../../state.js";

/** @import { LogEntry, Remark } from "../../net/types.js" */
/** @typedef {Remark & {seq: number}} Message */

const CODES = ["say", "whisper", "roll", "secret_roll"];
const PAGES_AT_ONCE = 5;
const MOST_MISSED_PAGES = 40;

export const messages = signal(/** @type {Message[]} */ ([]));

const log = computed(() => view.value.log);

/** The log has been read without a gap from this entry on. It is null once there is none before it. */
export const horizon = signal(/** @type {number | null} */ (null));

/** The reader has seen every message up to this entry. */
const readUpTo = keptForTable("chat-read", view.peek().seq);
// A table that was restored from an older copy may not have come so far.
readUpTo.value = Math.min(readUpTo.peek(), view.peek().seq);

/** How far back there may be unread messages that no view brought; null if there are none. */
const missedSince = signal(/** @type {number | null} */ (null));
let newestSeen = -1;

/** Keeps the entries' messages, and says how many were new. @param {LogEntry[]} entries */
function keep(entries) {
  const held = new Set(messages.peek().map(({ seq }) => seq));
  const found = entries
    .filter(({ seq }) => !held.has(seq))
    .flatMap(({ seq, lines }) => lines.filter(({ code }) => CODES.includes(code)).map((line) => ({ ...line, seq })));
  if (found.length) messages.value = [...messages.peek(), ...found].sort((a, b) => a.seq - b.seq);
  return found.length;
}

// A full log that shares nothing with the one before may have skipped entries: the page was offline, or closed.
log.subscribe((entries) => {
  if (entries.length >= LOG_ENTRIES_IN_A_VIEW && entries[0].seq > newestSeen) {
    horizon.value = entries[0].seq;
    missedSince.value = Math.min(missedSince.peek() ?? Infinity, Math.max(newestSeen, readUpTo.peek()));
  }
  newestSeen = entries.at(-1)?.seq ?? newestSeen;
  keep(entries);
});

export const unread = computed(() => messages.value.filter(({ seq }) => seq > readUpTo.value).length);

effect(() => {
  const newest = log.value.at(-1)?.seq ?? 0;
  if (missedSince.value === null && (openPanel.value === "chat" || !unread.value))
    readUpTo.value = Math.max(readUpTo.peek(), newest);
});

/** Reads the page of the log before the horizon, and says how many messages were new. */
async function readBack() {
  const before = horizon.peek();
  /** @type {{log: LogEntry[]}} */
  const { log: older } = await api.get(tablePath(`/log?before=${before}`));
  if (horizon.peek() === before) horizon.value = older[0]?.seq ?? null;
  return keep(older);
}

let isCatchingUp = false;
async function catchUp() {
  isCatchingUp = true;
  try {
    for (let page = 0; page < MOST_MISSED_PAGES && (horizon.peek() ?? -1) > (missedSince.peek() ?? 0); page++)
      await readBack();
    missedSince.value = null;
  } catch {
    // The network has gone again. The next view brings another try.
  }
  isCatchingUp = false;
}

effect(() => void (missedSince.value !== null && online.value && log.value && !isCatchingUp && catchUp()));

/** Reads back through the log until it finds something that was said. */
export async function fetchEarlier() {
  for (let page = 0; page < PAGES_AT_ONCE && horizon.value !== null; page++) if (await readBack()) return;
}

/** What has been said and rolled. It is all in the log, but there a busy fight soon pushes it out of the view. */

import { computed, effect, signal } from "@preact/signals";
import { api, tablePath } from "../../net/api.js";
import { view } from "../../net/session.js";
import { LOG_ENTRIES_IN_A_VIEW } from "../../net/view.js";
import { openPanel } from "../../state.js";

/** @import { LogEntry, Remark } from "../../net/types.js" */
/** @typedef {Remark & {seq: number}} Message */

const CODES = ["say", "whisper", "roll", "secret_roll"];
const PAGES_AT_ONCE = 5;

export const messages = signal(/** @type {Message[]} */ ([]));

const log = computed(() => view.value.log);

/** The oldest entry that has been looked at, or null once there is none before it. */
export const horizon = signal(
  log.peek().length < LOG_ENTRIES_IN_A_VIEW ? null : Math.min(...log.peek().map(({ seq }) => seq)),
);
const readUpTo = signal(view.peek().seq);

/** Keeps the entries' messages, and says how many were new. @param {LogEntry[]} entries */
function keep(entries) {
  const held = new Set(messages.peek().map(({ seq }) => seq));
  const found = entries
    .filter(({ seq }) => !held.has(seq))
    .flatMap(({ seq, lines }) => lines.filter(({ code }) => CODES.includes(code)).map((line) => ({ ...line, seq })));
  if (found.length) messages.value = [...messages.peek(), ...found].sort((a, b) => a.seq - b.seq);
  return found.length;
}

effect(() => void keep(log.value));
effect(() => {
  if (openPanel.value === "chat") readUpTo.value = messages.value.at(-1)?.seq ?? 0;
});

export const unread = computed(() => messages.value.filter(({ seq }) => seq > readUpTo.value).length);

/** Reads back through the log until it finds something that was said. */
export async function fetchEarlier() {
  for (let page = 0; page < PAGES_AT_ONCE && horizon.value !== null; page++) {
    /** @type {{log: LogEntry[]}} */
    const { log: older } = await api.get(tablePath(`/log?before=${horizon.value}`));
    horizon.value = older.length ? Math.min(...older.map(({ seq }) => seq)) : null;
    if (keep(older)) return;
  }
}

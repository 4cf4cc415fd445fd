import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { view } from "../../net/session.js";
import { LOG_ENTRIES_IN_A_VIEW } from "../../net/view.js";
import { openPanel } from "../../state.js";
import { Button, Empty, html } from "../../ui/index.js";
import { Dice, rollsAtAGlance } from "./dice.js";
import { Entry, headlines, isMapEdit } from "./entry.js";
import { news } from "./narration.js";

/** @import { LogEntry } from "../../net/types.js" */

const LINGER_MS = 5000;

/** A run of the editor's strokes is told once. @param {LogEntry} entry @param {LogEntry} [next] */
const repeats = (entry, next) => next && isMapEdit(entry) && isMapEdit(next) && entry.undone === next.undone;

/** The story so far, newest first. */
export function Log() {
  const recent = useComputed(() => view.value.log).value;
  // Entries that slide out of the view stay here, so that no gap opens above those that were fetched.
  const held = useRef(/** @type {Map<number, LogEntry>} */ (new Map())).current;
  const [more, setMore] = useState({ exists: recent.length >= LOG_ENTRIES_IN_A_VIEW });
  // After a long time offline, what is held lies beyond a gap. It can be fetched again.
  const isAfterGap = held.size > 0 && recent.length >= LOG_ENTRIES_IN_A_VIEW && !held.has(recent[0].seq);
  if (isAfterGap) {
    held.clear();
    setMore({ exists: true });
  }
  for (const entry of recent) held.set(entry.seq, entry);
  const entries = [...held.values()].sort((a, b) => b.seq - a.seq);

  const fetchEarlier = async () => {
    const { log } = await api.get(tablePath(`/log?before=${entries.at(-1)?.seq}`));
    for (const entry of log) held.set(entry.seq, entry);
    setMore({ exists: log.length > 0 });
  };
  const told = entries.filter((entry) => entry.lines.length).filter((entry, i, all) => !repeats(entry, all[i - 1]));
  if (!told.length && !more.exists) {
    return html`<${Empty} icon="log" title=${t("Nothing has happened yet")}
      text=${t("Move a model. Every move, roll and ruling is written here.")} />`;
  }
  return html`<ol class="log">${told.map((entry) => html`<li key=${entry.seq}><${Entry} entry=${entry} /></li>`)}</ol>
    ${more.exists && html`<${Button} small onClick=${fetchEarlier}>${t("Show earlier entries")}<//>`}`;
}

/** Shows what has just happened for a moment, to those who have the log closed. */
export function LatestLine() {
  const entry = news.value;
  const [read, setRead] = useState(entry);
  useEffect(() => {
    const timer = setTimeout(() => setRead(entry), LINGER_MS);
    return () => clearTimeout(timer);
  }, [entry]);
  if (!entry || entry === read || isMapEdit(entry) || openPanel.value === "log") return null;
  // Screen readers have heard it already, so it is drawn as decoration.
  const text = headlines(entry);
  return html`<div key=${entry.seq} class="latest-line" aria-hidden="true" data-text=${text.join("\n")}>
    <div class="latest-rolls">${rollsAtAGlance(entry).map((dice) => html`<${Dice} dice=${dice} />`)}</div>
  </div>`;
}

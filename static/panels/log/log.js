import { useComputed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { view } from "../../net/session.js";
import { LOG_ENTRIES_IN_A_VIEW } from "../../net/view.js";
import { Button, Empty, html } from "../../ui/index.js";
import { Entry, isMapEdit } from "./entry.js";
import { useLingering } from "./latest.js";
import { news } from "./narration.js";
import { storyOf } from "./story.js";

/** @import { LogEntry } from "../../net/types.js" */

/** A run of the editor's strokes is told once. @param {LogEntry} entry @param {LogEntry} [next] */
const repeats = (entry, next) => next && isMapEdit(entry) && isMapEdit(next) && entry.undone === next.undone;

/** The story so far, newest first. */
export function Log() {
  const recent = useComputed(() => view.value.log).value;
  const fresh = useLingering(news.value);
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
  const story = storyOf([...entries].reverse());
  const told = entries
    .filter(({ seq }) => story.get(seq)?.length)
    .filter((entry, i, all) => !repeats(entry, all[i - 1]));
  if (!told.length && !more.exists) {
    return html`<${Empty} icon="log" title=${t("Nothing has happened yet")}
      text=${t("Move a model. Every move, roll and ruling is written here.")} />`;
  }
  return html`<ol class="log">${told.map((entry, i) => html`<li key=${entry.seq}><${Entry} entry=${entry} above=${told[i - 1]} parts=${story.get(entry.seq)} fresh=${entry.seq === fresh?.seq} /></li>`)}</ol>
    ${more.exists && html`<${Button} small onClick=${fetchEarlier}>${t("Show earlier entries")}<//>`}`;
}

/** Tells a screen reader what the board shows: what happened, whose turn it is, and what is being asked. */

import { effect, signal } from "@preact/signals";
import { formatList, t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { view } from "../../net/session.js";
import { preference } from "../../state.js";
import { announce } from "../../ui/index.js";
import { inWords, storyOf } from "./story.js";

/** @import { LogEntry, View } from "../../net/types.js" */

/** The newest entry that arrived while this page was open. */
export const news = signal(/** @type {LogEntry | null} */ (null));

/** The newest of those that has a card. */
export const latestAction = signal(/** @type {LogEntry | null} */ (null));

/** After a time offline, only the last of what was missed is told. The log has the rest. */
const MOST_AT_ONCE = 3;

/** @param {View} before @param {View} now */
function narrate(before, now) {
  const heard = before.log.at(-1)?.seq ?? -1;
  const entries = now.log.filter(({ seq, lines }) => seq > heard && lines.length).slice(-MOST_AT_ONCE);
  const story = entries.some(({ cards }) => cards) ? storyOf(now.log) : storyOf(entries);
  for (const entry of entries) {
    if (!entry.undone) announce(inWords(story.get(entry.seq) ?? []));
    news.value = entry;
    if (entry.cards) latestAction.value = entry;
  }
  if (now.turn_id !== before.turn_id && now.active.length) {
    const names = formatList(now.active.map((id) => now.models[id].name));
    const yours = now.active.some((id) => now.you.models.includes(id));
    const isTold = entries.some(({ lines, undone }) => !undone && lines.some(({ code }) => code === "turn"));
    if (yours) announce(t("Your turn: {names}", { names }));
    else if (!isTold) announce(t("Turn: {names}", { names }));
  }
  for (const { id, yours, text } of now.prompts) {
    if (yours && text && !before.prompts.some((prompt) => prompt.id === id)) announce(text);
  }
}

/** A player who travels is sent on to a new page, and so was not there when their arrival was told.
 * They hear of it once, however much has happened while the page loaded, unless they have played on since. */
export function tellOfArrival() {
  const { campaign, log, you } = view.peek();
  if (!(campaign && you.seat)) return;
  const told = preference(`${boot.table}.arrival-told`, 0);
  const arrival = log
    .slice(log.findLastIndex(({ who }) => who.seat === you.seat) + 1)
    .findLast(({ lines }) => lines.some(({ code, by = "" }) => code === "added" && you.models.includes(by)));
  if (!arrival || arrival.undone || arrival.seq <= told.peek()) return;
  told.value = arrival.seq;
  announce(inWords(storyOf([arrival]).get(arrival.seq) ?? []));
  news.value = arrival;
}

export function startNarrating() {
  let before = view.peek();
  effect(() => {
    narrate(before, view.value);
    before = view.value;
  });
}

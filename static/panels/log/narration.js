/** Tells a screen reader what the board shows: what happened, whose turn it is, and what is being asked. */

import { effect, signal } from "@preact/signals";
import { formatList, t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { announce } from "../../ui/index.js";

/** @import { LogEntry, View } from "../../net/types.js" */

/** The newest entry that arrived while this page was open. */
export const news = signal(/** @type {LogEntry | null} */ (null));

/** @param {View} before @param {View} now */
function narrate(before, now) {
  const heard = before.log.at(-1)?.seq ?? -1;
  for (const entry of now.log.filter(({ seq, lines }) => seq > heard && lines.length)) {
    announce(entry.lines.map((line) => line.text).join(". "));
    news.value = entry;
  }
  if (now.turn_id !== before.turn_id && now.active.length) {
    const names = formatList(now.active.map((id) => now.models[id].name));
    const yours = now.active.some((id) => now.you.models.includes(id));
    announce(yours ? t("Your turn: {names}", { names }) : t("Turn: {names}", { names }));
  }
  for (const { id, yours, text } of now.prompts) {
    if (yours && text && !before.prompts.some((prompt) => prompt.id === id)) announce(text);
  }
}

export function startNarrating() {
  let before = view.peek();
  effect(() => {
    narrate(before, view.value);
    before = view.value;
  });
}

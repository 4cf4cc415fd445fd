/** Tells a player how a fight that the GM has ended went, as far as they could see. */

import { signal } from "@preact/signals";
import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { announce, classes, html, Icon } from "../../ui/index.js";
import { useLingering } from "../log/latest.js";
import { endsAFight } from "../log/story.js";

/** @import { View } from "../../net/types.js" */

const LINGER_MS = 10_000;
const TITLES = { victory: t("Victory"), defeat: t("Defeat") };

const ending = signal(/** @type {{title: string, isWon: boolean} | null} */ (null));

/** Whether a fight was ended between two views. To undo its start takes one away too. @type {(before: View, now: View) => boolean} */
function wasEnded(before, now) {
  const redone = before.log.flatMap(({ seq, undone }) => (undone ? [seq] : []));
  return now.log.filter(({ seq, undone }) => !undone && (seq > before.seq || redone.includes(seq))).some(endsAFight);
}

export function watchForTheEnd() {
  let before = view.peek();
  view.subscribe((now) => {
    if (now.combat || now.solo) ending.value = null;
    else if (wasEnded(before, now)) {
      ending.value = {
        title: now.ending ? TITLES[now.ending] : t("The fight is over"),
        isWon: now.ending === "victory",
      };
      announce(ending.value.title);
    }
    before = now;
  });
}

export function EndingBanner() {
  const shown = useLingering(ending.value, LINGER_MS);
  if (!shown) return null;
  return html`<div class=${classes("turn-banner ending floating", shown.isWon && "won")}>
    <${Icon} name=${shown.isWon ? "star" : "flag"} /><strong>${shown.title}</strong>
  </div>`;
}

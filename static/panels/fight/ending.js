/** Tells a player how a fight that the GM has ended went, as far as they could see. */

import { signal } from "@preact/signals";
import { modelsOf } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { announce, classes, html, Icon } from "../../ui/index.js";
import { useLingering } from "../log/latest.js";

/** @import { Model } from "../../net/types.js" */

const LINGER_MS = 10_000;

const ending = signal(/** @type {{title: string, isWon?: boolean} | null} */ (null));

/** A fight that was broken off, or whose enemies are out of sight, has no winner. @param {Model[]} fighters */
function endingFor(fighters) {
  const { sides } = view.peek().you;
  const own = fighters.filter(({ side }) => sides.includes(side));
  const foes = fighters.filter(({ side }) => !sides.includes(side) && side !== "neutral");
  const [hasLost, hasWon] = [own, foes].map((band) => band.length > 0 && band.every(({ defeated }) => defeated));
  if (hasLost) return { title: t("Defeat") };
  return hasWon && own.length ? { title: t("Victory"), isWon: true } : { title: t("The fight is over") };
}

export function watchForTheEnd() {
  let before = view.peek();
  view.subscribe((now) => {
    const { combat, order, seq } = before;
    before = now;
    if (now.combat || now.solo) ending.value = null;
    if (now.combat || now.solo || !combat) return;
    // To undo its start takes a fight away too.
    if (!now.log.some((entry) => entry.seq > seq && entry.lines.some(({ code }) => code === "combat_ends"))) return;
    ending.value = endingFor(modelsOf(order));
    announce(ending.value.title);
  });
}

export function EndingBanner() {
  const shown = useLingering(ending.value, LINGER_MS);
  if (!shown) return null;
  return html`<div class=${classes("turn-banner ending floating", shown.isWon && "won")}>
    <${Icon} name=${shown.isWon ? "star" : "flag"} /><strong>${shown.title}</strong>
  </div>`;
}

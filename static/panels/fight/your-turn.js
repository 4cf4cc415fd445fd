/** A player cannot miss their turn: a banner, the tab's title and, if they like, a chime. */

import { computed, effect, untracked } from "@preact/signals";
import { formatList, t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { Button, html, Icon } from "../../ui/index.js";
import { playSound, soundsOn } from "../../ui/sounds.js";
import { sideName } from "../models/describe.js";
import { combat, myTurn, ownTurn } from "./turns.js";

const BUZZ_MS = 120;

function chime() {
  playSound("turn");
  if (soundsOn.value) navigator.vibrate?.(BUZZ_MS);
}

export function watchTurns() {
  const turn = computed(() => (ownTurn.value.length ? `${view.value.turn_id} ${ownTurn.value[0].id}` : null));
  let isFirst = true;
  effect(() => {
    const isNews = !isFirst;
    isFirst = false;
    if (!turn.value) return undefined;
    if (isNews) untracked(chime);
    if (isGm) return undefined;
    const title = document.title;
    document.title = `▶ ${t("Your turn")} · ${title}`;
    return () => {
      document.title = title;
    };
  });
}

export function TurnBanner() {
  const fight = combat.value;
  if (!fight) return null;
  if (fight.paused) {
    return html`<div class="turn-banner floating">
      <${Icon} name="pause" /><strong>${t("The fight is paused")}</strong>
      ${isGm && html`<${Button} small onClick=${() => send({ type: "pause", paused: false })}>${t("Resume")}<//>`}
    </div>`;
  }
  if (isGm) return fight.decided ? html`<${Victory} side=${fight.victor} />` : null;
  const models = myTurn.value;
  if (!models.length) return null;
  const names = formatList(models.map((model) => model.name));
  const isLost = view.value.rules.surprise_takes_turn && models.every((model) => model.surprised);
  return html`<div key=${view.value.turn_id} class="turn-banner yours floating">
    <${Icon} name="play" /><strong>${t("Your turn")}</strong>
    <span class="truncate">${isLost ? t("Surprised: no move or action") : names}</span>
  </div>`;
}

/** @param {{side: string | null}} props */
function Victory({ side }) {
  return html`<div class="turn-banner floating">
    <${Icon} name="flag" />
    <strong>${side === null ? t("No side is left standing") : t("Only one side stands: {side}", { side: sideName(side) })}</strong>
    <${Button} small onClick=${() => send({ type: "end_combat" })}>${t("End combat")}<//>
  </div>`;
}

/** Handing models to the computer, watching it play, and taking them back. */

import { allModels, modelsOf } from "../../board/bases.js";
import { formatList, t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { Button, html, Icon, IconButton, Menu, MenuItem } from "../../ui/index.js";
import { combat } from "../fight/turns.js";
import { playerOf, sideName } from "../models/describe.js";

/** @import { Model } from "../../net/types.js" */

/** @param {Model[]} models @param {boolean} on */
const hand = (models, on) => send({ type: "autoplay", models: models.map(({ id }) => id), on });

/** @param {{models: Model[], icon: string, label: string}} props */
function HandOver({ models, icon, label }) {
  const isOn = models.every((model) => model.auto);
  return html`<${MenuItem} icon=${icon} checked=${isOn} onClick=${() => hand(models, !isOn)}>${label}<//>`;
}

/** A side's models that no player holds. @param {string} side */
const unclaimedOf = (side) => allModels.value.filter((model) => model.side === side && !playerOf(model));

/** @param {{side: string}} props */
const HandOverSide = ({ side }) =>
  html`<${HandOver} icon="users" models=${unclaimedOf(side)} label=${t("Autoplay the side: {side}", { side: sideName(side) })} />`;

/** @param {{models: Model[]}} props */
export function AutoplayItems({ models }) {
  const [first] = models;
  if (view.value.solo) return null;
  if (models.length > 1) return html`<${HandOver} icon="computer" models=${models} label=${t("Autoplay these")} />`;
  const hasFellows = first.side !== "neutral" && !playerOf(first) && unclaimedOf(first.side).length > 1;
  return html`<${HandOver} icon="computer" models=${models} label=${t("Autoplay {name}", { name: first.name })} />
    ${hasFellows && html`<${HandOverSide} side=${first.side} />`}`;
}

/** Each side, and each model that a player holds. */
export function AutoplayMenu() {
  if (view.value.solo) return null;
  const fighters = modelsOf(view.value.order);
  const sides = new Set(fighters.filter((model) => !playerOf(model)).map(({ side }) => side));
  const auto = allModels.value.filter((model) => model.auto);
  return html`<${Menu} small icon="computer" label=${t("Autoplay")} text=${t("Autoplay")}>
    ${[...sides].map((side) => html`<${HandOverSide} key=${side} side=${side} />`)}
    ${fighters.filter(playerOf).map((model) => html`<${AutoplayItems} key=${model.id} models=${[model]} />`)}
    ${auto.length > 0 && html`<hr /><${MenuItem} icon="close" onClick=${() => hand(auto, false)}>${t("Take all back")}<//>`}
  <//>`;
}

export function AutoplayBanner() {
  const { active, solo, you, computer_held: isHeld, computer_stuck: isStuck } = view.value;
  const models = modelsOf(active).filter((model) => model.auto);
  if (combat.value?.paused || (combat.value?.decided && !isHeld)) return null;
  // With no GM to say so, a player must be told that the game goes on out of their sight.
  if (solo && combat.value && !active.length && you.models.length)
    return html`<div class="turn-banner computer floating"><${Icon} name="clock" /><strong>${t("Waiting for the other side")}</strong></div>`;
  if (!(models.length || isHeld)) return null;
  const waiting = isHeld ? t("The computer waits after the undo") : isStuck && t("The computer cannot end this fight");
  const names = formatList(models.map(({ name }) => name));
  return html`<div class="turn-banner computer floating">
    <${Icon} name="computer" /><strong class="grow">${waiting || t("The computer plays {names}", { names })}</strong>
    ${waiting && html`<${Button} small onClick=${() => hand([], true)}>${t("Go on")}<//>`}
    ${isGm && !solo && models.length > 0 && html`<${Button} small onClick=${() => hand(models, false)}>${t("Take over")}<//>`}
    ${isGm && !waiting && html`<${IconButton} small icon="pause" label=${t("Pause")} onClick=${() => send({ type: "pause" })} />`}
  </div>`;
}

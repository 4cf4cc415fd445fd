/** The fight's part of the selected model's card, and of its menu. */

import { localName, t } from "../../i18n.js";
import { controls, isGm, send, view } from "../../net/session.js";
import { aimAttack } from "../../tools/aiming/state.js";
import { Badge, Button, html, IconButton, MenuItem } from "../../ui/index.js";
import { openSheet } from "../sheet/sheet.js";
import { openCourage } from "./courage.js";
import { openReactions } from "./reactions.js";
import { openJoining } from "./reinforcements.js";
import { actor, combat, myTurn } from "./turns.js";
import { amountOf, Health, Riding } from "./vitals.js";
import { openAmendment, openWounds } from "./wounds.js";

/** @import { Model } from "../../net/types.js" */

/** The acting model's attack on this one, if it is a target. @param {Model} model */
function attackOn(model) {
  const attacker = actor.value;
  if (!attacker || attacker.side === model.side || model.defeated) return null;
  if (combat.value && !myTurn.value.includes(attacker)) return null;
  return {
    label: t("Attack with {name}", { name: attacker.name }),
    aim: () => aimAttack({ type: "attack", model: attacker.id, target: model.id }),
  };
}

/** @param {{model: Model}} props */
export function AttackItem({ model }) {
  const attack = attackOn(model);
  return attack && html`<${MenuItem} icon="sword" onClick=${attack.aim}>${attack.label}<//>`;
}

/** @param {{model: Model}} props */
export function FightCard({ model }) {
  const attack = attackOn(model);
  return html`<div class="row">
      <div class="grow"><${Health} creature=${model} /></div>
      ${isGm && html`<${IconButton} small icon="heart" label=${t("Damage or heal")} onClick=${() => openWounds(model)} />`}
      ${model.stats && html`<${IconButton} small icon="list" label=${t("Sheet")} onClick=${() => openSheet(model.id)} />`}
    </div>
    <${Riding} model=${model} />
    ${Boolean(model.resources?.length) && html`<${Resources} model=${model} />`}
    ${attack && html`<${Button} small icon="sword" onClick=${attack.aim}>${attack.label}<//>`}
    ${
      isGm &&
      combat.value &&
      !view.value.order.includes(model.id) &&
      html`<${Button} small icon="plus" onClick=${() => openJoining([model.id])}>${t("Join the fight")}<//>`
    }`;
}

/** @param {{model: Model}} props */
function Resources({ model }) {
  return html`<div class="row wrap">
    ${model.resources?.map((resource) => {
      const text = `${localName(resource.name)} ${amountOf(resource)}`;
      const spend = () => send({ type: "spend", model: model.id, resource: resource.name });
      return controls(model.id)
        ? html`<${Button} small icon="minus" data-tip=${t("Spend one")} aria-description=${t("Spend one")} onClick=${spend}>${text}<//>`
        : html`<${Badge}>${text}<//>`;
    })}
  </div>`;
}

/** @param {{model: Model}} props */
export function SheetItems({ model }) {
  return html`<${MenuItem} icon="list" onClick=${() => openSheet(model.id)}>${t("Sheet")}<//>
    ${isGm && "last_damage" in model && html`<${MenuItem} icon="gavel" onClick=${() => openAmendment(model)}>${t("Change the last attack on it")}<//>`}`;
}

/** @param {{model: Model}} props */
export function FightItems({ model: { id, defeated } }) {
  return html`<${MenuItem} icon="bolt" onClick=${() => openReactions(id)}>${t("Reactions")}<//>
    ${
      isGm &&
      view.value.order.includes(id) &&
      !defeated &&
      html`<${MenuItem} icon="warning" onClick=${() => openCourage({ type: "courage", model: id })}>${t("Test Courage")}<//>
        <${MenuItem} icon="flag" onClick=${() => send({ type: "surrender", model: id })}>${t("Surrender")}<//>`
    }`;
}

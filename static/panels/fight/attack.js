/** What an attack adds to the card of the aim: its weapon, rider or mount, and the GM's last word. */

import { modelById } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { isGm } from "../../net/session.js";
import { aimer, arm, arms, targets } from "../../tools/aiming/state.js";
import { html, NumberField, Segmented, Select } from "../../ui/index.js";
import { BONUS } from "../sheet/fields.js";
import { weaponName } from "../sheet/weapons.js";
import { RealDiceField } from "./real-dice.js";

/** @import { Json } from "../../net/types.js" */

const MOST_SIDE_BY_SIDE = 3;
const EDGES = [
  { value: 0, label: t("Neither") },
  { value: 1, label: t("Advantage") },
  { value: -1, label: t("Disadvantage") },
];
const OUTCOMES = [
  { value: null, label: t("By the dice") },
  { value: "hit", label: t("Hit") },
  { value: "miss", label: t("Miss") },
];
const STRUCK = [
  { value: false, label: t("Strike the rider") },
  { value: true, label: t("Strike the mount") },
];

/** Sets a field of the command in hand. Emptied, the field is left out. @param {string} name */
export const amending = (name) => (/** @type {unknown} */ value) => aimer.amend({ [name]: value ?? undefined });

/** @param {{command: Json}} props */
export function AttackChoices({ command }) {
  const weapons = (arms.value ?? []).map(({ weapon }) => weapon);
  const options = weapons.map((weapon, value) => ({ value, label: weaponName(weapon) }));
  /** @param {number} index */
  const pick = (index) =>
    aimer.amend({ kind: weapons[index].kind, weapon: weapons[index].name || weapons[index].damage });
  const picked = arm.value && arms.value?.indexOf(arm.value);
  return html`${
    weapons.length > MOST_SIDE_BY_SIDE
      ? html`<${Select} label=${t("Weapon")} hideLabel value=${picked} options=${options} onChange=${pick} />`
      : weapons.length > 1 &&
        html`<${Segmented} label=${t("Weapon")} value=${picked} options=${options} onChange=${pick} />`
  }
    ${
      modelById(targets.value[0])?.riding &&
      html`<${Segmented} label=${t("Strike at")} value=${Boolean(command.mount)} options=${STRUCK} onChange=${amending("mount")} />`
    }`;
}

/** @param {{command: Json}} props */
export function AttackByHand({ command }) {
  return html`<div class="columns">
      <${RealDiceField} name="rolled" value=${command.rolled} disabled=${Boolean(command.outcome)} onInput=${amending("rolled")}
        hint=${t("Leave out any bonus.")} />
      <${RealDiceField} name="damage" label=${t("Damage")} value=${command.damage} onInput=${amending("damage")} hint=${t("With the weapon's bonus.")} />
    </div>
    ${
      isGm &&
      html`<div class="columns">
          <${NumberField} label=${t("Extra bonus")} ...${BONUS} optional value=${command.bonus} onInput=${amending("bonus")} />
          <${Select} label=${t("Advantage")} value=${command.edge ?? 0} options=${EDGES} onChange=${amending("edge")} />
        </div>
        <${Segmented} label=${t("Result")} value=${command.outcome ?? null} options=${OUTCOMES} onChange=${amending("outcome")} />`
    }`;
}

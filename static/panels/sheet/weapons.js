/** The weapons on a sheet. */

import { formatLength, formatSigned, localName, t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { html, LengthField, NumberField, optionsOf, Section, Select, TextField } from "../../ui/index.js";
import { describeDamage } from "../abilities/describe.js";
import { MoreDamage, OnHit } from "../abilities/impact-fields.js";
import { DamageTypeSelect } from "./damage-types.js";
import { BONUS, EditableList, resourceOptions } from "./fields.js";

/** @import { Weapon } from "../../net/types.js" */
/** @import { Form } from "./fields.js" */

/** @type {Record<string, string>} */
const ATTACK_KINDS = { melee: t("Melee"), reach: t("Reach"), ranged: t("Ranged") };

/** @param {Weapon} weapon */
export const weaponName = (weapon) => localName(weapon.name) || ATTACK_KINDS[weapon.kind];

/** @param {{sheet: Form}} props */
export function Weapons({ sheet }) {
  /** @param {Form} weapon */
  const fields = (weapon) => {
    const { kind, ammunition = "" } = weapon.now;
    return html`<div class="sheet-grid">
        <div class="double"><${TextField} label=${t("Weapon")} ...${weapon.input("name")} maxlength="120" /></div>
        <${Select} label=${t("Kind")} options=${optionsOf(ATTACK_KINDS)} ...${weapon.choice("kind")} />
        <${TextField} label=${t("Damage")} ...${weapon.input("damage")} maxlength="200" required />
        <${NumberField} label=${t("To hit")} ...${BONUS} ...${weapon.input("bonus")} />
        ${kind === "ranged" && html`<${LengthField} label=${t("Range")} optional ...${weapon.input("range")} />`}
        ${kind === "reach" && html`<${LengthField} label=${t("Range")} optional ...${weapon.input("reach")} />`}
      </div>
      <${Section} title=${t("Type, ammunition and more")} folded>
        <div class="sheet-grid wide">
          <${DamageTypeSelect} ...${weapon.choice("damage_type")} />
          <${Select} label=${t("Ammunition")} options=${resourceOptions(sheet.now, ammunition)} ...${weapon.choice("ammunition")} value=${ammunition} />
          ${kind === "ranged" && html`<${LengthField} label=${t("Short range")} optional ...${weapon.input("short_range")} />`}
        </div>
        <${MoreDamage} form=${weapon} />
        <${OnHit} form=${weapon} sheet=${sheet.now} />
      <//>`;
  };
  const blank = { name: "", kind: "melee", damage: view.value.rules.default_damage, bonus: 0 };
  return html`${!sheet.now.weapons.length && html`<p class="hint">${t("With no weapon listed, it may make any kind of attack.")}</p>`}
    <${EditableList} form=${sheet} of="weapons" most=${50} add=${t("Add a weapon")} ...${{ blank, fields }} />`;
}

/** A weapon in one line, for those who read the sheet. @param {Weapon} weapon */
export function describeWeapon(weapon) {
  const { kind, bonus, range } = weapon;
  const toHit = bonus && `${t("To hit")} ${formatSigned(bonus)}`;
  return [ATTACK_KINDS[kind], describeDamage(weapon), toHit, kind === "ranged" && range !== null && formatLength(range)]
    .filter(Boolean)
    .join(" · ");
}

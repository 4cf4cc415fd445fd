/** A sheet for those who may read it, but not change it. */

import { formatLength, formatList, formatNumber, localName, t } from "../../i18n.js";
import { controls } from "../../net/session.js";
import { Dialog, html, Section } from "../../ui/index.js";
import { describeAbility } from "../abilities/describe.js";
import { amountOf, Health } from "../fight/vitals.js";
import { Unenforced } from "../library/creature-words.js";
import { damageTypeName } from "./damage-types.js";
import { DEFENCES } from "./pages.js";
import { isIdle, statLabel } from "./stats.js";
import { describeWeapon } from "./weapons.js";

/** @import { Json, Model } from "../../net/types.js" */
/** @typedef {[term: string, value: unknown]} Row */

/** Rows without a value are left out. @param {{title: string, rows: Row[]}} props */
export function Facts({ title, rows }) {
  const filled = rows.filter(([, value]) => value);
  if (!filled.length) return null;
  return html`<${Section} title=${title}>
    <dl class="sheet-facts">${filled.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
  <//>`;
}

/** @param {{model: Model, close: () => void}} props */
export function Reader({ model, close }) {
  const { stats = {}, saves = {}, weapons = [], abilities = [], resources = [], temp_hp, fly } = model;
  const termOf = (/** @type {string} */ name) =>
    isIdle(name) ? t("{name} (does nothing here)", { name: statLabel(name) }) : statLabel(name);
  /** @type {(numbers: Json) => Row[]} */
  const rowsOf = (numbers) => Object.entries(numbers).map(([name, value]) => [termOf(name), formatNumber(value)]);
  const numbers = [
    [t("Temporary hit points"), temp_hp],
    [t("Flying speed"), fly && formatLength(fly)],
    ...rowsOf(stats),
  ];
  const defences = Object.entries(DEFENCES).map(([field, label]) => [
    label,
    formatList(/** @type {Json} */ (model)[field].map(damageTypeName)),
  ]);
  return html`<${Dialog} title=${t("Sheet of {name}", { name: model.name })} onClose=${close}>
    ${controls(model.id) && html`<p class="hint">${t("The GM has locked the sheets.")}</p>`}
    <${Health} creature=${model} />
    <${Facts} title=${t("Numbers")} rows=${numbers} />
    <${Facts} title=${t("Saves and resistances")} rows=${[...rowsOf(saves), ...defences]} />
    <${Facts} title=${t("Weapons")} rows=${weapons.map((weapon) => [localName(weapon.name), describeWeapon(weapon)])} />
    <${Facts} title=${t("Abilities")} rows=${abilities.map((one) => [localName(one.name), `${describeAbility(one)} ${localName(one.text)}`])} />
    <${Facts} title=${t("Resources")} rows=${resources.map((resource) => [localName(resource.name), amountOf(resource)])} />
    <${Unenforced} sheet=${model} />
  <//>`;
}

/** The sheet's pages of single fields: its numbers, and the traits that only the GM sets. */

import { t } from "../../i18n.js";
import { html, LengthField, NumberField, Section, Select, Switch, TextField } from "../../ui/index.js";
import { DamageTypeList } from "./damage-types.js";
import { POINTS } from "./fields.js";
import { SaveFields, StatFields } from "./stats.js";

/** @import { Form } from "./fields.js" */

export const DEFENCES = { resists: t("Resists"), immune: t("Immune to"), vulnerable: t("Vulnerable to") };

const TEMPERAMENTS = [
  { value: null, label: t("As its sheet suggests") },
  { value: "bold", label: t("Bold: goes for the enemy") },
  { value: "cautious", label: t("Cautious: avoids risks") },
  { value: "skirmisher", label: t("Skirmisher: keeps its distance") },
  { value: "guard", label: t("Guard: holds its ground") },
  { value: "coward", label: t("Coward: runs from danger") },
];

/** @param {{sheet: Form}} props */
export function Numbers({ sheet }) {
  const { now, change } = sheet;
  return html`<div class="sheet-grid">
      <${NumberField} label=${t("Hit points")} ...${POINTS} optional ...${sheet.input("hp")} />
      <${NumberField} label=${t("At most")} ...${POINTS} optional ...${sheet.input("max_hp")} />
      <${NumberField} label=${t("Temporary")} ...${POINTS} ...${sheet.input("temp_hp")} />
      <${NumberField} label=${t("Attacks a turn")} integer min=${0} max=${100} ...${sheet.input("attacks")} />
      <div class="double"><${LengthField} label=${t("Flying speed")} optional ...${sheet.input("fly")} /></div>
    </div>
    <hr />
    <${StatFields} value=${now.stats} onChange=${(/** @type {unknown} */ stats) => change({ stats })} />
    <${Section} title=${t("Saves and resistances")} folded>
      <${SaveFields} value=${now.saves} stats=${now.stats} onChange=${(/** @type {unknown} */ saves) => change({ saves })} />
      ${Object.entries(DEFENCES).map(
        ([field, label]) =>
          html`<${DamageTypeList} label=${label} value=${now[field]} onChange=${sheet.choice(field).onChange} />`,
      )}
    <//>`;
}

/** @param {{sheet: Form, mount: boolean}} props */
export function Traits({ sheet, mount }) {
  /** @type {(field: string, label: string) => unknown} */
  const toggle = (field, label) => html`<${Switch} label=${label} ...${sheet.flag(field)} />`;
  return html`${
    !mount &&
    html`<${Select} label=${t("Temperament")} hint=${t("How the computer plays it.")} options=${TEMPERAMENTS} ...${sheet.choice("temperament")} />`
  }
    <div>
      ${toggle("sheet_open", t("Every player may read this sheet"))}
      ${toggle("counter", t("Can counter-attack"))}
      ${!mount && toggle("surprised", t("Surprised"))}
      ${toggle("defeated", t("Defeated"))}
      ${!mount && toggle("rideable", t("Can be ridden"))}
    </div>
    ${(mount || sheet.now.rideable) && html`<${TextField} label=${t("Trample damage")} ...${sheet.input("trample")} required />`}`;
}

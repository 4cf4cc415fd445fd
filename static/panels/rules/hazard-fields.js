/** The form of a hazard: its check, and what failing it does. */

import { t } from "../../i18n.js";
import { html, NumberField, Switch, TextField } from "../../ui/index.js";
import { ConditionSelect } from "../effects/condition-fields.js";

/** @typedef {{dc: number | null, stat: string, stop: boolean, prone: boolean, damage: string | null, effect: string,
 *   condition?: string | null, rounds?: number | null}} Hazard */

/** @type {Hazard} */
const NEW_HAZARD = { dc: 10, stat: "", stop: true, prone: false, damage: null, effect: "" };

/** @param {{hazard?: Hazard | null, onChange: (hazard: Hazard | null) => unknown}} props */
export function HazardFields({ hazard, onChange }) {
  /** @type {(name: keyof Hazard, blank?: null) => (value: any) => unknown} */
  const set = (name, blank) => (value) =>
    onChange({ ...NEW_HAZARD, ...hazard, [name]: blank === null ? value.trim() || null : value });
  return html`<${Switch} label=${t("Hazard")} hint=${t("Asks for a check when a model enters.")} checked=${Boolean(hazard)}
      onChange=${(/** @type {boolean} */ on) => onChange(on ? NEW_HAZARD : null)} />
    ${
      hazard &&
      html`<div class="hazard-fields">
          <${NumberField} label=${t("Difficulty")} placeholder=${t("No check")} integer optional min=${0} max=${200}
            value=${hazard.dc} onChange=${set("dc")} />
          <${TextField} label=${t("Bonus from")} placeholder=${t("Athletics or Acrobatics")} maxlength="120"
            value=${hazard.stat} onChange=${set("stat")} />
          <${TextField} label=${t("Damage on failure")} name="hazard.damage" placeholder="2d6" maxlength="200" value=${hazard.damage ?? ""}
            onChange=${set("damage", null)} />
          <${TextField} label=${t("Effect on failure")} maxlength="120" value=${hazard.effect} onChange=${set("effect")} />
          <${ConditionSelect} brief value=${hazard.condition} onChange=${set("condition")} />
          ${
            (hazard.effect || hazard.condition) &&
            html`<${NumberField} label=${t("Rounds")} optional integer min=${1} max=${10000} value=${hazard.rounds ?? null} onChange=${set("rounds")} />`
          }
        </div>
        <${Switch} label=${t("Failure ends the movement")} checked=${hazard.stop} onChange=${set("stop")} />
        <${Switch} label=${t("Failure knocks the model prone")} checked=${hazard.prone} onChange=${set("prone")} />`
    }`;
}

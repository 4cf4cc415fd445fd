/** Conditions that hold all over the encounter, and make the terrain's checks harder. */

import { useState } from "preact/hooks";
import { formatSigned, localName, t } from "../../i18n.js";
import { Badge, Button, html, IconButton, NumberField, TextField } from "../../ui/index.js";
import { comingRules, setRules } from "./set-rules.js";

/** @typedef {{name: string, dc: number}} Condition */

/** @returns {Condition[]} */
const conditions = () => comingRules().conditions;

/** @param {Condition} condition */
const described = ({ name, dc }) => t("{name}: difficulty {dc}", { name: localName(name), dc: formatSigned(dc) });

export function Conditions() {
  const [name, setName] = useState("");
  const [dc, setDc] = useState(2);
  /** @param {Event} event */
  const add = async (event) => {
    event.preventDefault();
    setName(""); // At once, so that a second Enter adds nothing.
    if (!(await setRules({ conditions: [...conditions(), { name: name.trim(), dc }] }))) setName(name);
  };
  return html`<p class="hint">${t("Each is added to the difficulty of every drop, climb and hazard.")}</p>
    <ul class="list">
      ${conditions().map(
        (condition) => html`<li class="row">
          <span class="grow truncate">${described(condition)}</span>
          <${IconButton} small icon="trash" label=${t("Remove")}
            onClick=${() => setRules({ conditions: conditions().filter((other) => other !== condition) })} />
        </li>`,
      )}
    </ul>
    <form class="condition-form" onSubmit=${add}>
      <${TextField} label=${t("Condition")} placeholder=${t("Rain")} required pattern=${".*\\S.*"} maxlength="120"
        value=${name} onInput=${setName} />
      <${NumberField} label=${t("Difficulty")} integer min=${-50} max=${50} value=${dc} onInput=${setDc} />
      <${Button} type="submit" icon="plus">${t("Add")}<//>
    </form>`;
}

/** Tells everybody what holds. */
export function ConditionBadges() {
  if (!conditions().length) return null;
  return html`<div class="row wrap conditions">
    ${conditions().map((condition) => html`<${Badge} tone="warn" icon="warning">${described(condition)}<//>`)}
  </div>`;
}

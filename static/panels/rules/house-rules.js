/** Every number and choice of the rules, for the GM to change at any time. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { Badge, Button, classes, Empty, html, matches, Section, Select, TextField } from "../../ui/index.js";
import { rulesOfPreset, withoutTheScene } from "./book.js";
import { ConditionKinds } from "./condition-kinds.js";
import { conditionsIn } from "./condition-words.js";
import { RuleControl } from "./rule-field.js";
import { RuleSets } from "./rule-sets.js";
import { setRules } from "./set-rules.js";

/** @import { Book, RuleField } from "./book.js" */

/** Whether a value is the usual one. A group may leave out members, and keep them in any order. @type {(value: any, usual: any) => boolean} */
const isUsual = (value, usual) =>
  value && typeof value === "object"
    ? Object.keys(value).every((key) => isUsual(value[key], usual?.[key]))
    : value === usual;

/** @param {{field: RuleField, usual: unknown}} props */
function Setting({ field, usual }) {
  const value = view.value.rules[/** @type {keyof import("../../net/types.js").Rules} */ (field.name)];
  const changed = !isUsual(value, usual);
  // A refused value is still in its control, until the control is made anew.
  const [refusals, setRefusals] = useState(0);
  const change = async (/** @type {unknown} */ wanted) => {
    if (!(await setRules({ [field.name]: wanted }))) setRefusals(refusals + 1);
  };
  return html`<div class=${classes("house-rule", changed && "changed")}>
    <${RuleControl} key=${refusals} ...${{ field, value, usual }} onChange=${change} />
    ${
      changed &&
      html`<div class="row">
        <${Badge} tone="accent">${t("Changed")}<//>
        <${Button} small kind="quiet" icon="undo" onClick=${() => change(usual)}>${t("Back to the preset's")}<//>
      </div>`
    }
  </div>`;
}

/** @param {{book: Book}} props */
export function HouseRules({ book }) {
  const [search, setSearch] = useState("");
  const { preset } = view.value.rules;
  const usual = rulesOfPreset(book, preset);
  /** @param {string} id */
  const adopt = (id) => setRules(withoutTheScene(rulesOfPreset(book, id)));
  /** @type {(field: RuleField) => boolean} */
  const isFound = (field) => matches(search, field.label, field.help) || (field.fields ?? []).some(isFound);
  const sections = book.sections
    .map(({ title, fields }) => ({ title, fields: fields.filter(isFound) }))
    .filter(({ fields }) => fields.length);
  const hasConditions = matches(
    search,
    t("Conditions"),
    ...conditionsIn(book, view.value.rules).map(({ name }) => name),
  );
  return html`<${Select} label=${t("Preset")} value=${preset} onChange=${adopt}
      hint=${book.presets.find(({ id }) => id === preset)?.summary}
      options=${book.presets.map(({ id, label }) => ({ value: id, label }))} />
    <${TextField} type="search" label=${t("Find a house rule")} placeholder=${t("Find a house rule")} hideLabel
      value=${search} onInput=${setSearch} />
    ${sections.map(
      ({ title, fields }) => html`<${Section} key=${title} title=${title} folded=${!search}>
        ${fields.map((field) => html`<${Setting} key=${field.name} field=${field} usual=${usual[field.name]} />`)}
      <//>`,
    )}
    ${hasConditions && html`<${Section} title=${t("Conditions")} folded=${!search}><${ConditionKinds} book=${book} /><//>`}
    ${!sections.length && !hasConditions && html`<${Empty} icon="search" title=${t("No rule has those words")} />`}
    <${RuleSets} book=${book} />`;
}

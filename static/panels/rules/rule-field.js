/** The control for one house rule, built from the server's description of it. */

import { formatNumber, t } from "../../i18n.js";
import { view } from "../../net/view.js";
import { html, NumberField, Select, Switch, TextField } from "../../ui/index.js";
import { CmField } from "./small-lengths.js";

/** @import { RuleField } from "./book.js" */
/** @typedef {{field: RuleField, value: any, usual: any, onChange: (value: any) => unknown}} Props */

/** `usual` is the preset's value, which also fills the gaps of a group. @param {Props} props */
export function RuleControl({ field, value, usual, onChange }) {
  const { type, label, help: hint, min, max, optional } = field;
  if (type === "switch") return html`<${Switch} ...${{ label, hint, onChange }} checked=${value} />`;
  if (type === "choice") return html`<${Select} ...${{ label, hint, value, onChange }} options=${field.options} />`;
  if (type === "text")
    return html`<${TextField} ...${{ label, hint, value, onChange }} name=${field.name} maxlength="200" />`;
  if (type === "group") return html`<${Group} ...${{ field, value, usual, onChange }} />`;
  if (field.in_cm)
    return html`<${CmField} ...${{ label, hint, value, min, max, onChange }} inches=${view.value.rules.inches} />`;
  const range = t("From {min} to {max}", { min: formatNumber(min ?? 0, 2), max: formatNumber(max ?? 0, 2) });
  return html`<${NumberField} ...${{ label, hint, value, min, max, optional, onChange }} integer=${type === "integer"}
    data-tip=${range} />`;
}

/** @param {Props} props */
function Group({ field: { label, help, fields = [] }, value, usual, onChange }) {
  const values = { ...usual, ...value };
  return html`<fieldset class="rule-fields">
    <legend>${label}</legend>
    ${help && html`<p class="hint">${help}</p>`}
    ${fields.map(
      (
        field,
      ) => html`<${RuleControl} key=${field.name} field=${field} value=${values[field.name]} usual=${usual[field.name]}
        onChange=${(/** @type {unknown} */ changed) => onChange({ ...values, [field.name]: changed })} />`,
    )}
  </fieldset>`;
}

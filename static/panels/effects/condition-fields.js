/** An effect's condition and modifiers: in words, and as fields of a form. */

import { formatList, formatSigned, t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { Button, html, IconButton, NumberField, optionsOf, Select } from "../../ui/index.js";
import { useBook } from "../rules/book.js";
import { conditionsIn, describeCondition } from "../rules/condition-words.js";
import { statLabel } from "../sheet/stats.js";

/** @typedef {Record<string, number>} Modifiers */

const MAX_MODIFIERS = 20;

export const DURATIONS = optionsOf({
  open: t("Until it is removed"),
  rounds: t("A number of rounds"),
  turns: t("A number of turns"),
  start: t("Until a model's next turn starts"),
  end: t("Until a model's next turn ends"),
});

/** The table's conditions, and what the one with that id does. @param {string | null | undefined} id */
function useConditions(id) {
  const book = useBook();
  const kinds = book ? conditionsIn(book, view.value.rules) : [];
  const chosen = kinds.find((kind) => kind.id.toLowerCase() === id?.toLowerCase());
  return { kinds, chosen, does: book && chosen ? describeCondition(book, chosen) : "" };
}

/** @param {{id: string}} props */
export function ConditionHint({ id }) {
  const { does } = useConditions(id);
  return does ? html`<p class="hint">${does}</p>` : null;
}

/** A `brief` one does not say what the condition does. @param {{value?: string | null, brief?: boolean, onChange: (id: string | null) => unknown}} props */
export function ConditionSelect({ value, brief, onChange }) {
  const { kinds, chosen, does } = useConditions(value);
  const named = kinds
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return html`<${Select} label=${t("Condition")} hint=${brief ? undefined : does || t("Without one, the name alone binds nobody.")}
    value=${chosen?.id ?? ""} options=${[{ value: "", label: t("No condition") }, ...named]}
    onChange=${(/** @type {string} */ id) => onChange(id || null)} />`;
}

/** The numbers that the table's own tests read, by their names in an effect. @returns {Record<string, string>} */
function usualNumbers() {
  const always = { speed: t("Speed"), damage: t("Damage") };
  if (view.value.rules.tests === "flat") return { ...always, attack: t("Attack"), ac: t("Armour class") };
  return { ...always, combat: t("Combat"), ranged: t("Ranged"), defence: t("Defence") };
}

/** @param {string} name */
const labelOf = (name) => (Object.hasOwn(usualNumbers(), name) ? usualNumbers()[name] : statLabel(name));

/** A speed is shown in the table's unit. @param {string} name */
const scaleOf = (name) => (name === "speed" ? view.value.unit.per : 1);

/** @param {Modifiers} modifiers */
export function describeModifiers(modifiers) {
  return formatList(
    Object.entries(modifiers).map(([name, by]) => `${labelOf(name)} ${formatSigned(by * scaleOf(name), 2)}`),
  );
}

/** `stats` are further numbers to offer. @param {{value: Modifiers, stats?: string[], onChange: (modifiers: Modifiers) => unknown}} props */
export function ModifiersField({ value, stats = [], onChange }) {
  const rows = Object.entries(value);
  const unused = [...new Set([...Object.keys(usualNumbers()), ...stats])].filter((name) => !Object.hasOwn(value, name));
  /** Without a row, the one at that place is removed. @type {(index: number, ...row: [string, number][]) => unknown} */
  const put = (index, ...row) =>
    onChange(Object.fromEntries([...rows.slice(0, index), ...row, ...rows.slice(index + 1)]));
  return html`${rows.map(
    ([name, by], index) => html`<div class="pulse" role="group" aria-label=${t("Modifiers")}>
      <${Select} label=${t("Adds to")} value=${name} onChange=${(/** @type {string} */ other) => put(index, [other, by])}
        options=${[name, ...unused].map((one) => ({ value: one, label: labelOf(one) }))} />
      <${NumberField} label=${t("Amount")} min=${-1000} max=${1000} value=${by * scaleOf(name)}
        onInput=${(/** @type {number} */ amount) => put(index, [name, amount / scaleOf(name)])} />
      <${IconButton} small icon="trash" label=${t("Remove")} onClick=${() => put(index)} />
    </div>`,
  )}
    ${
      unused.length > 0 &&
      rows.length < MAX_MODIFIERS &&
      html`<${Button} small icon="plus" onClick=${() => put(rows.length, [unused[0], 1 / scaleOf(unused[0])])}>${t("Add a modifier")}<//>`
    }`;
}

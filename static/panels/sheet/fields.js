/** What the sheet's forms are built from: fields bound to a record, dice, and lists of records. */

import { localName, t } from "../../i18n.js";
import { Button, html, IconButton, TextField } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */
/** @typedef {ReturnType<typeof bind>} Form */

export const POINTS = { integer: true, min: 0, max: 1_000_000 };
export const BONUS = { integer: true, min: -1000, max: 1000 };
export const COUNT = { integer: true, min: 1, max: 10_000 };

/**
 * A record being edited. `input`, `choice` and `flag` give the props of a control for one of its fields. Each control
 * is named by its path, so that the server's complaint about a field finds it.
 * @param {Json} now
 * @param {(fields: Json) => void} change Hears the changed fields alone.
 */
export function bind(now, change, path = "fields") {
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) => change({ [key]: value });
  return {
    now,
    change,
    path,
    input: (/** @type {string} */ key) => ({ name: `${path}.${key}`, value: now[key], onInput: set(key) }),
    choice: (/** @type {string} */ key) => ({ name: `${path}.${key}`, value: now[key], onChange: set(key) }),
    flag: (/** @type {string} */ key) => ({ checked: now[key], onChange: set(key) }),
  };
}

/** The record in one of a form's fields. @type {(form: Form, key: string) => Form} */
export const partOf = ({ now, change, path }, key) =>
  bind(now[key], (fields) => change({ [key]: { ...now[key], ...fields } }), `${path}.${key}`);

/** The records of a list in one of a form's fields. @type {(form: Form, key: string) => Form[]} */
export function itemsOf({ now, change, path }, key) {
  const /** @type {Json[]} */ items = now[key] ?? [];
  return items.map((item, index) =>
    bind(item, (fields) => change({ [key]: items.with(index, { ...item, ...fields }) }), `${path}.${key}[${index}]`),
  );
}

/** @param {{form: Form, of: string, blank: Json, add: string, most: number, fields: (item: Form) => unknown}} props */
export function EditableList({ form, of, blank, add, most, fields }) {
  const /** @type {Json[]} */ items = form.now[of] ?? [];
  return html`${itemsOf(form, of).map(
    (item, index) => html`<div key="${index} of ${items.length}" class="sheet-item">
      <div class="stack grow">${fields(item)}</div>
      <${IconButton} icon="trash" label=${t("Remove")} onClick=${() => form.change({ [of]: items.toSpliced(index, 1) })} />
    </div>`,
  )}
    ${items.length < most && html`<${Button} small icon="plus" onClick=${() => form.change({ [of]: [...items, blank] })}>${add}<//>`}`;
}

/** Dice that may be left out. @param {{onInput: (dice: string | null) => void} & Record<string, any>} props */
export function DiceField({ onInput, ...rest }) {
  return html`<${TextField} maxlength="200" autocapitalize="off" onInput=${(/** @type {string} */ text) => onInput(text || null)} ...${rest} />`;
}

/** The sheet's resources, and the `chosen` one even if the sheet lacks it. @type {(sheet: Json, chosen?: string) => {value: string, label: string}[]} */
export function resourceOptions(sheet, chosen) {
  const names = new Set(["", ...sheet.resources.map((/** @type {Json} */ { name }) => name), chosen ?? ""]);
  return [...names].map((value) => ({ value, label: value ? localName(value) : t("None") }));
}

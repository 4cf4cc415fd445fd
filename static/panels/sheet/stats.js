/** A model's named numbers and its saves. The server says which numbers the table's tests read. */

import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { askText, Button, html, NumberField } from "../../ui/index.js";
import { BONUS } from "./fields.js";

/** @typedef {Record<string, number>} Stats */
/** @typedef {{value: Stats, onChange: (stats: Stats) => void}} Props */

export const SAVES = {
  strength: t("Strength"),
  dexterity: t("Dexterity"),
  constitution: t("Constitution"),
  intelligence: t("Intelligence"),
  wisdom: t("Wisdom"),
  charisma: t("Charisma"),
};
const LABELS = new Map(
  Object.entries({
    ...SAVES,
    combat: t("Combat skill"),
    ranged: t("Ranged skill"),
    defence: t("Defence"),
    shield: t("Shield"),
    reflexes: t("Reflexes"),
    courage: t("Courage"),
    riding: t("Riding"),
    agility: t("Agility"),
    attack: t("Attack bonus"),
    ac: t("AC"),
    initiative: t("Initiative"),
    stealth: t("Stealth"),
    perception: t("Perception"),
    athletics: t("Athletics"),
    acrobatics: t("Acrobatics"),
    passive_perception: t("Passive Perception"),
  }),
);

/** @param {string} name */
export const statLabel = (name) => LABELS.get(name.toLowerCase()) ?? name;

/** The names of the numbers that any of the models has. @param {import("../../net/types.js").Model[]} models */
export const statsOf = (models) => [...new Set(models.flatMap((model) => Object.keys(model.stats ?? {})))].sort();

/** What a save may add: nothing, or one of these numbers. @param {string[]} stats */
export const saveOptions = (stats) => [
  { value: "", label: t("No bonus") },
  ...stats.map((value) => ({ value, label: statLabel(value) })),
];

/** @param {string} name */
export const isIdle = (name) => view.value.sheet_stats.idle.includes(name.toLowerCase());

/** Null takes the number off the sheet. @type {(stats: Stats, name: string, value: number | null) => Stats} */
function withNumber(stats, name, value) {
  const { [name]: _, ...others } = stats;
  return value === null ? others : { ...stats, [name]: value };
}

/** @param {Props} props */
export function StatFields({ value: stats, onChange }) {
  const own = Object.keys(stats);
  const usual = view.value.sheet_stats.read.map((name) => own.find((key) => key.toLowerCase() === name) ?? name);
  const names = [...new Set([...usual, ...own])];
  /** @param {string} name */
  const field = (name) => {
    const set = (/** @type {number | null} */ value) => onChange(withNumber(stats, name, value));
    // An unusual number goes only when its emptied field is left, or it would vanish under the cursor.
    const onInput = (/** @type {number | null} */ value) => (value !== null || usual.includes(name)) && set(value);
    return html`<${NumberField} key=${name} label=${statLabel(name)} optional min=${-1000} max=${1000}
      placeholder=${name === "ac" ? "10" : "0"} value=${own.includes(name) ? stats[name] : null} onInput=${onInput} onChange=${set} />`;
  };
  const add = async () => {
    const name = await askText({ title: t("Add a number"), label: t("Name"), submit: t("Add") });
    if (name && !own.includes(name)) onChange(withNumber(stats, name, 0));
  };
  return html`<div class="sheet-grid">${names.filter((name) => !isIdle(name)).map(field)}</div>
    ${
      names.some(isIdle) &&
      html`<fieldset class="sheet-idle">
        <legend class="hint">${t("These do nothing under this table's rules:")}</legend>
        <div class="sheet-grid">${names.filter(isIdle).map(field)}</div>
      </fieldset>`
    }
    <${Button} small icon="plus" onClick=${add}>${t("Add a number")}<//>`;
}

/** A save that is left empty reads the number of the same name. @param {Props & {stats: Stats}} props */
export function SaveFields({ value: saves, stats, onChange }) {
  const fallback = (/** @type {string} */ name) => Object.entries(stats).find(([key]) => key.toLowerCase() === name);
  return html`<div class="sheet-grid">
    ${Object.entries(SAVES).map(
      ([name, label]) => html`<${NumberField} label=${label} optional ...${BONUS} value=${saves[name]}
        placeholder=${fallback(name)?.[1] ?? 0}
        onInput=${(/** @type {number | null} */ value) => onChange(withNumber(saves, name, value))} />`,
    )}
  </div>`;
}

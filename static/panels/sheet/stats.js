/** A model's named numbers. Those that the table's rules use are always listed; the GM may add any other. */

import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { askText, Button, html, NumberField } from "../../ui/index.js";

/** @typedef {Record<string, number>} Stats */

const BY_TESTS = {
  opposed: {
    combat: t("Combat skill"),
    ranged: t("Ranged skill"),
    defence: t("Defence"),
    shield: t("Shield"),
    reflexes: t("Reflexes"),
    courage: t("Courage"),
    riding: t("Riding"),
    agility: t("Agility"),
  },
  flat: { attack: t("Attack bonus"), ac: t("AC") },
};
const EVERYWHERE = {
  initiative: t("Initiative"),
  dexterity: t("Dexterity"),
  constitution: t("Constitution"),
  stealth: t("Stealth"),
  perception: t("Perception"),
  athletics: t("Athletics"),
  acrobatics: t("Acrobatics"),
};
const LABELS = new Map(
  Object.entries({ ...BY_TESTS.opposed, ...BY_TESTS.flat, ...EVERYWHERE, passive_perception: t("Passive Perception") }),
);

/** @param {string} name */
export const statLabel = (name) => LABELS.get(name.toLowerCase()) ?? name;

/** An emptied field takes the number off the sheet. @param {{stats: Stats, onChange: (stats: Stats) => void}} props */
export function StatFields({ stats, onChange }) {
  const tests = /** @type {"opposed" | "flat"} */ (view.value.rules.tests);
  const own = Object.keys(stats);
  const usual = Object.keys({ ...BY_TESTS[tests], ...EVERYWHERE }).map(
    (name) => own.find((key) => key.toLowerCase() === name) ?? name,
  );
  const set = (/** @type {string} */ name) => (/** @type {number | null} */ value) => {
    const { [name]: _, ...others } = stats;
    onChange(value === null ? others : { ...stats, [name]: value });
  };
  const add = async () => {
    const name = await askText({ title: t("Add a number"), label: t("Name"), submit: t("Add") });
    if (name && !own.includes(name)) set(name)(0);
  };
  return html`<div class="sheet-grid">
      ${[...new Set([...usual, ...own])].map((name) => {
        // A number of the GM's own goes only when its field is left, or it would vanish under the cursor.
        const onInput = (/** @type {number | null} */ value) =>
          (value !== null || usual.includes(name)) && set(name)(value);
        return html`<${NumberField} key=${name} label=${statLabel(name)} optional min=${-1000} max=${1000}
          placeholder=${name === "ac" ? "10" : "0"} value=${own.includes(name) ? stats[name] : null} onInput=${onInput} onChange=${set(name)} />`;
      })}
    </div>
    <${Button} small icon="plus" onClick=${add}>${t("Add a number")}<//>`;
}

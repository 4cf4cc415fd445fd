/** Types of damage. They are stored in English, so that a fire bolt meets a resistance written in any language. */

import { t } from "../../i18n.js";
import { askText, Button, html, Select } from "../../ui/index.js";

const OTHER = Symbol("another type");
const USUAL = new Map(
  Object.entries({
    slashing: t("Slashing"),
    piercing: t("Piercing"),
    bludgeoning: t("Bludgeoning"),
    fire: t("Fire"),
    cold: t("Cold"),
    lightning: t("Lightning"),
    thunder: t("Thunder"),
    acid: t("Acid"),
    poison: t("Poison"),
    radiant: t("Radiant"),
    necrotic: t("Necrotic"),
    psychic: t("Psychic"),
    force: t("Force"),
  }),
);

/** @param {string} type */
export const damageTypeName = (type) => USUAL.get(type) ?? type;

/** @param {{value?: string, none?: string, onChange: (type: string) => void} & Record<string, any>} props */
export function DamageTypeSelect({ value = "", none = t("None"), onChange, ...rest }) {
  const types = [...new Set(["", ...USUAL.keys(), value])];
  const options = [
    ...types.map((type) => ({ value: type, label: damageTypeName(type) || none })),
    { value: OTHER, label: t("Another type…") },
  ];
  /** @param {string | typeof OTHER} chosen */
  const choose = async (chosen) => {
    if (chosen !== OTHER) return onChange(chosen);
    const named = await askText({ title: t("Type of damage"), label: t("Name") });
    return onChange(named?.toLowerCase() ?? value);
  };
  return html`<${Select} label=${t("Type of damage")} value=${value} options=${options} onChange=${choose} ...${rest} />`;
}

/** @param {{label: string, value: string[], onChange: (types: string[]) => void}} props */
export function DamageTypeList({ label, value, onChange }) {
  const add = (/** @type {string} */ type) => onChange([...new Set([...value, type])].filter(Boolean));
  return html`<div class="row wrap damage-types">
    <${DamageTypeSelect} label=${label} none=${t("Add…")} onChange=${add} />
    ${value.map(
      (type) => html`<${Button} key=${type} small icon="close" aria-description=${t("Remove")}
        onClick=${() => onChange(value.filter((other) => other !== type))}>${damageTypeName(type)}<//>`,
    )}
  </div>`;
}

/** The lists on a sheet: weapons and resources. */

import { formatLength, t, unitName } from "../../i18n.js";
import { view } from "../../net/session.js";
import { Button, html, IconButton, NumberField, Select, TextField } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */
/** @typedef {(field: string) => (value: unknown) => void} Setter */

/** @type {Record<string, string>} */
export const ATTACK_KINDS = { melee: t("Melee"), reach: t("Reach"), ranged: t("Ranged") };

const MOST_ITEMS = 50;
export const POINTS = { integer: true, min: 0, max: 1_000_000 };

/**
 * A list that the GM adds to, edits and thins out.
 * @param {{items: Json[], blank: Json, add: string, fields: (item: Json, set: Setter, index: number) => unknown,
 *   onChange: (items: Json[]) => void}} props
 */
function EditableList({ items, blank, add, fields, onChange }) {
  return html`${items.map((item, index) => {
    /** @type {Setter} */
    const set = (field) => (value) => onChange(items.with(index, { ...item, [field]: value }));
    return html`<div key=${index} class="sheet-item">
        <div class="sheet-grid grow">${fields(item, set, index)}</div>
        <${IconButton} icon="trash" label=${t("Remove")} onClick=${() => onChange(items.toSpliced(index, 1))} />
      </div>`;
  })}
    ${items.length < MOST_ITEMS && html`<${Button} small icon="plus" onClick=${() => onChange([...items, blank])}>${add}<//>`}`;
}

/** @param {{items: Json[], onChange: (items: Json[]) => void}} props */
export function WeaponList(props) {
  const { per } = view.value.unit;
  const kinds = Object.entries(ATTACK_KINDS).map(([value, label]) => ({ value, label }));
  /** @type {(weapon: Json, set: Setter, index: number) => unknown} */
  const fields = (weapon, set, index) => html`
    <div class="double"><${TextField} label=${t("Weapon")} value=${weapon.name} onInput=${set("name")} maxlength="120" required /></div>
    <${Select} label=${t("Kind")} value=${weapon.kind} options=${kinds} onChange=${set("kind")} />
    <${TextField} label=${t("Damage")} name="weapons[${index}].damage" value=${weapon.damage} onInput=${set("damage")} maxlength="200" required />
    <${NumberField} label=${t("To hit")} integer min=${-1000} max=${1000} value=${weapon.bonus} onInput=${set("bonus")} />
    ${
      weapon.kind === "ranged" &&
      html`<${NumberField} label=${t("Range")} unit=${unitName()} optional min=${0} value=${weapon.range === null ? null : weapon.range * per}
        onInput=${(/** @type {number | null} */ range) => set("range")(range === null ? null : range / per)} />`
    }`;
  const blank = { name: "", kind: "melee", damage: view.value.rules.default_damage, bonus: 0, range: null };
  return html`<${EditableList} add=${t("Add a weapon")} ...${{ ...props, blank, fields }} />`;
}

/** @param {{items: Json[], onChange: (items: Json[]) => void}} props */
export function ResourceList(props) {
  /** @type {(resource: Json, set: Setter) => unknown} */
  const fields = (resource, set) => html`
    <div class="double"><${TextField} label=${t("Resource")} value=${resource.name} onInput=${set("name")} maxlength="120" required /></div>
    <${NumberField} label=${t("Now")} ...${POINTS} value=${resource.value} onInput=${set("value")} />
    <${NumberField} label=${t("At most")} ...${POINTS} optional value=${resource.max} onInput=${set("max")} />`;
  return html`<${EditableList} add=${t("Add a resource")} blank=${{ name: "", value: 0, max: null }} ...${{ ...props, fields }} />`;
}

/** A weapon in one line, for those who read the sheet. @param {import("../../net/types.js").Weapon} weapon */
export function describeWeapon({ kind, damage, bonus, range }) {
  const toHit = bonus && `${t("To hit")} ${bonus > 0 ? "+" : "−"}${Math.abs(bonus)}`;
  return [ATTACK_KINDS[kind], damage, toHit, kind === "ranged" && range !== null && formatLength(range)]
    .filter(Boolean)
    .join(" · ");
}

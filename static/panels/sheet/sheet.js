/** A model's sheet: the GM edits it, and its own side reads it. */

import { useState } from "preact/hooks";
import { modelById } from "../../board/bases.js";
import { formatNumber, localName, t } from "../../i18n.js";
import { isGm, send } from "../../net/session.js";
import { Dialog, html, NumberField, openDialog, Section, Switch, Tabs, TextField } from "../../ui/index.js";
import { amountOf, Health } from "../fight/vitals.js";
import { StatFields, statLabel } from "./stats.js";
import { describeWeapon, POINTS, ResourceList, WeaponList } from "./weapons.js";

/** @import { Json, Model } from "../../net/types.js" */
/** @typedef {{now: Json, set: import("./weapons.js").Setter}} Page */

/** @param {string} id */
export function openSheet(id) {
  return openDialog((close) => {
    const model = modelById(id);
    return model?.stats ? html`<${isGm ? Editor : Reader} ...${{ model, close }} />` : null;
  });
}

/** @param {Page} props */
function Numbers({ now, set }) {
  return html`<div class="sheet-grid">
      <${NumberField} label=${t("Hit points")} ...${POINTS} optional value=${now.hp} onInput=${set("hp")} />
      <${NumberField} label=${t("At most")} ...${POINTS} optional value=${now.max_hp} onInput=${set("max_hp")} />
      <${NumberField} label=${t("Attacks a turn")} integer min=${0} max=${100} value=${now.attacks} onInput=${set("attacks")} />
    </div>
    <hr />
    <${StatFields} stats=${now.stats} onChange=${set("stats")} />`;
}

/** @param {Page} props */
function Weapons({ now, set }) {
  return html`${!now.weapons.length && html`<p class="hint">${t("With no weapon listed, it may make any kind of attack.")}</p>`}
    <${WeaponList} items=${now.weapons} onChange=${set("weapons")} />`;
}

/** @param {Page} props */
function Resources({ now, set }) {
  return html`${!now.resources.length && html`<p class="hint">${t("Chakra, arrows, spell slots: anything that is spent.")}</p>`}
    <${ResourceList} items=${now.resources} onChange=${set("resources")} />`;
}

/** @param {Page} props */
function Traits({ now, set }) {
  /** @type {(field: string, label: string) => unknown} */
  const toggle = (field, label) => html`<${Switch} label=${label} checked=${now[field]} onChange=${set(field)} />`;
  const setMount = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    set("mount")({ ...now.mount, [field]: value });
  return html`<div>
      ${toggle("sheet_open", t("Every player may read this sheet"))}
      ${toggle("counter", t("Can counter-attack"))}
      ${toggle("surprised", t("Surprised"))}
      ${toggle("defeated", t("Defeated"))}
      ${toggle("rideable", t("Can be ridden"))}
    </div>
    ${now.rideable && html`<${TextField} label=${t("Trample damage")} name="fields.trample" value=${now.trample} onInput=${set("trample")} required />`}
    ${
      now.mount &&
      html`<${Section} title=${localName(now.mount.name) || t("The mount")}><div class="sheet-grid">
        <${NumberField} label=${t("Hit points")} ...${POINTS} min=${1} optional value=${now.mount.hp} onInput=${setMount("hp")} />
        <${TextField} label=${t("Trample damage")} name="mount.trample" value=${now.mount.trample} onInput=${setMount("trample")} required />
      </div><//>`
    }`;
}

const PAGES = [
  { value: 0, label: t("Numbers"), component: Numbers },
  { value: 1, label: t("Weapons"), component: Weapons },
  { value: 2, label: t("Resources"), component: Resources },
  { value: 3, label: t("Traits"), component: Traits },
];

/** Sends only what was changed, so that a wound taken meanwhile is not overwritten. @param {{model: Model, close: () => void}} props */
function Editor({ model, close }) {
  const [page, setPage] = useState(0);
  const [fields, setFields] = useState(/** @type {Json} */ ({}));
  /** @type {Page["set"]} */
  const set = (field) => (value) => setFields((earlier) => ({ ...earlier, [field]: value }));
  const save = async () =>
    (!Object.keys(fields).length || (await send({ type: "edit_model", model: model.id, fields }))?.legal) && close();
  return html`<${Dialog} title=${t("Sheet of {name}", { name: model.name })} onClose=${close} onSubmit=${save}>
    <${Tabs} label=${t("Sheet")} value=${page} options=${PAGES} onChange=${setPage}>
      <div class="sheet-page stack"><${PAGES[page].component} now=${{ ...model, ...fields }} set=${set} /></div>
    <//>
  <//>`;
}

/** @param {{model: Model, close: () => void}} props */
function Reader({ model, close }) {
  /** @type {(title: string, rows: [string, string][]) => unknown} */
  const part = (title, rows) =>
    rows.length > 0 &&
    html`<${Section} title=${title}>
      <dl class="sheet-facts">${rows.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
    <//>`;
  return html`<${Dialog} title=${t("Sheet of {name}", { name: model.name })} onClose=${close}>
    <${Health} creature=${model} />
    ${part(
      t("Numbers"),
      Object.entries(model.stats).map(([name, value]) => [statLabel(name), formatNumber(value)]),
    )}
    ${part(
      t("Weapons"),
      model.weapons.map((/** @type {Json} */ weapon) => [localName(weapon.name), describeWeapon(weapon)]),
    )}
    ${part(
      t("Resources"),
      model.resources.map((/** @type {any} */ resource) => [localName(resource.name), amountOf(resource)]),
    )}
  <//>`;
}

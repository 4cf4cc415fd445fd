/** A model's sheet: the GM edits it, and its own side reads it. */

import { useState } from "preact/hooks";
import { modelById } from "../../board/bases.js";
import { formatNumber, localName, t } from "../../i18n.js";
import { isGm } from "../../net/session.js";
import { Dialog, html, NumberField, openDialog, Section, Switch, Tabs, TextField } from "../../ui/index.js";
import { RiderOrMount } from "../fight/rider-or-mount.js";
import { amountOf, Health } from "../fight/vitals.js";
import { useEdits } from "./edits.js";
import { StatFields, statLabel } from "./stats.js";
import { describeWeapon, POINTS, ResourceList, WeaponList } from "./weapons.js";

/** @import { Json, Model } from "../../net/types.js" */
/** @typedef {{now: Json, set: import("./weapons.js").Setter, mount: boolean}} Page */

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
function Traits({ now, set, mount }) {
  /** @type {(field: string, label: string) => unknown} */
  const toggle = (field, label) => html`<${Switch} label=${label} checked=${now[field]} onChange=${set(field)} />`;
  return html`<div>
      ${toggle("sheet_open", t("Every player may read this sheet"))}
      ${toggle("counter", t("Can counter-attack"))}
      ${!mount && toggle("surprised", t("Surprised"))}
      ${toggle("defeated", t("Defeated"))}
      ${!mount && toggle("rideable", t("Can be ridden"))}
    </div>
    ${(mount || now.rideable) && html`<${TextField} label=${t("Trample damage")} name="fields.trample" value=${now.trample} onInput=${set("trample")} required />`}`;
}

const PAGES = [
  { value: 0, label: t("Numbers"), component: Numbers },
  { value: 1, label: t("Weapons"), component: Weapons },
  { value: 2, label: t("Resources"), component: Resources },
  { value: 3, label: t("Traits"), component: Traits },
];

/** @param {{model: Model, close: () => void}} props */
function Editor({ model, close }) {
  const [page, setPage] = useState(0);
  const { mount, pickMount, now, change, save } = useEdits(model);
  /** @type {Page["set"]} */
  const set = (field) => (value) => change({ [field]: value });
  const submit = async () => (await save()) && close();
  return html`<${Dialog} title=${t("Sheet of {name}", { name: model.name })} onClose=${close} onSubmit=${submit}>
    <${RiderOrMount} model=${model} mount=${mount} onChange=${pickMount} />
    <${Tabs} label=${t("Sheet")} value=${page} options=${PAGES} onChange=${setPage}>
      <div class="sheet-page stack" key=${mount}><${PAGES[page].component} ...${{ now, set, mount }} /></div>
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
      Object.entries(model.stats ?? {}).map(([name, value]) => [statLabel(name), formatNumber(value)]),
    )}
    ${part(
      t("Weapons"),
      (model.weapons ?? []).map((weapon) => [localName(weapon.name), describeWeapon(weapon)]),
    )}
    ${part(
      t("Resources"),
      (model.resources ?? []).map((resource) => [localName(resource.name), amountOf(resource)]),
    )}
  <//>`;
}

/** The resources on a sheet, and the rests that bring them back. */

import { t } from "../../i18n.js";
import { html, NumberField, optionsOf, Select, TextField } from "../../ui/index.js";
import { EditableList, POINTS } from "./fields.js";
import { RESTS } from "./rest.js";

/** @import { Form } from "./fields.js" */

/** @param {{sheet: Form}} props */
export function Resources({ sheet }) {
  const moments = optionsOf({ turn: t("Each turn"), ...RESTS });
  /** What is not listed takes a long rest. @type {(name: string, moment?: string, was?: string) => void} */
  const setRefill = (name, moment, was = name) => {
    const { [was]: _, ...others } = sheet.now.refills;
    sheet.change({ refills: moment && moment !== "long" ? { ...others, [name]: moment } : others });
  };
  /** @type {(resource: Form) => (name: string) => void} */
  const renaming = (resource) => (name) => {
    const moment = sheet.now.refills[resource.now.name];
    if (moment) setRefill(name, moment, resource.now.name);
    resource.change({ name });
  };
  /** @param {Form} resource */
  const fields = (resource) => html`<div class="sheet-grid">
    <div class="double"><${TextField} label=${t("Resource")} ...${resource.input("name")} onInput=${renaming(resource)} maxlength="120" required /></div>
    <${NumberField} label=${t("Now")} ...${POINTS} ...${resource.input("value")} />
    <${NumberField} label=${t("At most")} ...${POINTS} optional ...${resource.input("max")} />
    <div class="double"><${Select} label=${t("Comes back")} options=${moments} value=${sheet.now.refills[resource.now.name] ?? "long"}
      onChange=${(/** @type {string} */ moment) => setRefill(resource.now.name, moment)} /></div>
  </div>`;
  const blank = { name: "", value: 0, max: null };
  return html`${!sheet.now.resources.length && html`<p class="hint">${t("Chakra, arrows, spell slots: anything that is spent.")}</p>`}
    <${EditableList} form=${sheet} of="resources" most=${50} add=${t("Add a resource")} ...${{ blank, fields }} />`;
}

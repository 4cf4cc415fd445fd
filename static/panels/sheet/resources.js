/** The resources on a sheet, and the rests that bring them back. */

import { t } from "../../i18n.js";
import { html, NumberField, Select, TextField } from "../../ui/index.js";
import { EditableList, optionsOf, POINTS } from "./fields.js";

/** @import { Form } from "./fields.js" */

export const RESTS = { long: t("Long rest"), short: t("Short rest") };

/** @param {{sheet: Form}} props */
export function Resources({ sheet }) {
  const refills = optionsOf({ ...RESTS, turn: t("Each turn") });
  /** @param {Form} resource */
  const fields = (resource) => html`<div class="sheet-grid">
    <div class="double"><${TextField} label=${t("Resource")} ...${resource.input("name")} maxlength="120" required /></div>
    <${NumberField} label=${t("Now")} ...${POINTS} ...${resource.input("value")} />
    <${NumberField} label=${t("At most")} ...${POINTS} optional ...${resource.input("max")} />
    <div class="double"><${Select} label=${t("Comes back")} options=${refills} ...${resource.choice("rest")} /></div>
  </div>`;
  const blank = { name: "", value: 0, max: null, rest: "long" };
  return html`${!sheet.now.resources.length && html`<p class="hint">${t("Chakra, arrows, spell slots: anything that is spent.")}</p>`}
    <${EditableList} form=${sheet} of="resources" most=${50} add=${t("Add a resource")} ...${{ blank, fields }} />`;
}

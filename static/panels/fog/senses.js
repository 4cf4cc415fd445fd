// How far one model sees in the dark, and the light that it carries.
import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Dialog, html, LengthField, MenuItem, openDialog, useRecord } from "../../ui/index.js";

/** @typedef {{model: import("../../net/types.js").Model}} Props */

/** @param {Props} props */
export function SensesItem({ model }) {
  const open = () => openDialog((close) => html`<${SensesDialog} model=${model} close=${close} />`);
  return html`<${MenuItem} icon="moon" onClick=${open}>${t("Light and darkvision")}<//>`;
}

/** @param {Props & {close: () => void}} props */
function SensesDialog({ model, close }) {
  const [fields, set] = useRecord({ light: model.light, darkvision: model.darkvision ?? 0 });
  const save = async () => (await send({ type: "edit_model", model: model.id, fields }))?.legal && close();
  return html`<${Dialog} title=${t("Light and darkvision")} onClose=${close} onSubmit=${save}>
    <${LengthField} label=${t("Carried light")} hint=${t("How far it shines; 0 for none. Enemies see by it too.")}
      value=${fields.light} onInput=${set("light")} />
    <${LengthField} label=${t("Darkvision")} hint=${t("How far the model sees without light.")}
      value=${fields.darkvision} onInput=${set("darkvision")} />
  <//>`;
}

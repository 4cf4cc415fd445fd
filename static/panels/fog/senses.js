// How far one model sees in the dark, and the light that it carries.
import { useState } from "preact/hooks";
import { t, unitName } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { Dialog, html, MenuItem, NumberField, openDialog } from "../../ui/index.js";

/** @typedef {{model: import("../../net/types.js").Model}} Props */

/** @param {Props} props */
export function SensesItem({ model }) {
  const open = () => openDialog((close) => html`<${SensesDialog} model=${model} close=${close} />`);
  return html`<${MenuItem} icon="moon" onClick=${open}>${t("Light and darkvision")}<//>`;
}

/** @param {Props & {close: () => void}} props */
function SensesDialog({ model, close }) {
  const { per } = view.value.unit;
  const [light, setLight] = useState(model.light * per);
  const [darkvision, setDarkvision] = useState((model.darkvision ?? 0) * per);
  const save = async () => {
    const fields = { light: light / per, darkvision: darkvision / per };
    if (await send({ type: "edit_model", model: model.id, fields })) close();
  };
  return html`<${Dialog} title=${t("Light and darkvision")} onClose=${close} onSubmit=${save}>
    <${NumberField} label=${t("Carried light")} hint=${t("How far it shines; 0 for none. Enemies see by it too.")}
      unit=${unitName()} min=${0} value=${light} onInput=${setLight} />
    <${NumberField} label=${t("Darkvision")} hint=${t("How far the model sees without light.")}
      unit=${unitName()} min=${0} value=${darkvision} onInput=${setDarkvision} />
  <//>`;
}

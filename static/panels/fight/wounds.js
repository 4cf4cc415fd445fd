/** The GM's hand on hit points: damage, healing, and changing what the last attack did. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Button, Dialog, html, NumberField, openDialog, TextField } from "../../ui/index.js";
import { RiderOrMount } from "./rider-or-mount.js";

/** @import { Model } from "../../net/types.js" */

/** @param {Model} model */
export function openWounds(model) {
  return openDialog((close) => {
    const [amount, setAmount] = useState("");
    const [mount, setMount] = useState(false);
    const apply = (/** @type {"damage" | "heal"} */ type) => async () =>
      (await send({ type, model: model.id, amount, mount }))?.legal && close();
    const heal = html`<${Button} icon="heart" why=${amount ? undefined : t("Enter a number.")} onClick=${apply("heal")}>${t("Heal")}<//>`;
    return html`<${Dialog} title=${model.name} submit=${t("Deal damage")} actions=${heal} onClose=${close} onSubmit=${apply("damage")}>
      <${RiderOrMount} model=${model} mount=${mount} onChange=${setMount} />
      <${TextField} label=${t("Amount")} name="amount" hint=${t("A number, or dice such as 2d6+3.")} value=${amount} onInput=${setAmount}
        required maxlength="200" autofocus />
    <//>`;
  });
}

/** @param {Model} model */
export function openAmendment(model) {
  return openDialog((close) => {
    const [damage, setDamage] = useState(model.last_damage ?? 0);
    const submit = async () => (await send({ type: "amend", model: model.id, damage }))?.legal && close();
    return html`<${Dialog} title=${t("Change the last attack on it")} onClose=${close} onSubmit=${submit}>
      <${NumberField} label=${t("Damage")} hint=${t("0 makes it a miss.")} integer min=${0} max=${1000000} value=${damage}
        onInput=${setDamage} autofocus />
      <p class="hint">${t("Later wounds, a fall and Concentration are worked out afresh.")}</p>
    <//>`;
  });
}

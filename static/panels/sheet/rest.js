/** The GM grants a rest. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Dialog, html, openDialog, optionsOf, Segmented } from "../../ui/index.js";

export const RESTS = { short: t("Short rest"), long: t("Long rest") };

const RESTORES = {
  short: t("Restores stamina, and what comes back with a short rest."),
  long: t("Restores hit points, stamina, every resource and every ability."),
};

/** @param {string} title @param {string[]} [models] Everybody, if left out. */
export function openRest(title, models) {
  return openDialog((close) => {
    const [kind, setKind] = useState(/** @type {keyof typeof RESTS} */ ("short"));
    const grant = async () => (await send({ type: "rest", models, kind }))?.legal && close();
    return html`<${Dialog} title=${title} submit=${t("Confirm")} onClose=${close} onSubmit=${grant}>
      <${Segmented} label=${title} value=${kind} options=${optionsOf(RESTS)} onChange=${setKind} />
      <p>${RESTORES[kind]}</p>
    <//>`;
  });
}

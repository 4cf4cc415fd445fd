import { modelById } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Dialog, html, NumberField, openDialog, Segmented, useRecord } from "../../ui/index.js";
import { RealDiceField } from "./real-dice.js";

/** The GM calls a Courage test and sets how hard it is. @param {import("../../net/types.js").Command} first */
export function openCourage(first) {
  const outcomes = [
    { value: null, label: t("By the dice") },
    { value: "pass", label: t("Holds") },
    { value: "fail", label: t("Flees") },
  ];
  return openDialog((close) => {
    const [command, set] = useRecord(first);
    const submit = async () => (await send(command))?.legal && close();
    const title = `${t("Test Courage")}: ${modelById(first.model)?.name}`;
    const isRolled = !command.outcome;
    return html`<${Dialog} title=${title} submit=${isRolled ? t("Roll") : t("Continue")} onClose=${close} onSubmit=${submit}>
      <p>${t("A model that fails flees at once, and is struck as it goes.")}</p>
      <${Segmented} label=${t("Result")} value=${command.outcome ?? null} options=${outcomes} onChange=${set("outcome")} />
      ${
        isRolled &&
        html`<div class="columns">
          <${NumberField} label=${t("Difficulty")} integer optional min=${0} max=${1000} placeholder=${t("Default")}
            value=${command.difficulty} onInput=${set("difficulty")} autofocus />
          <${RealDiceField} value=${command.rolled} onInput=${set("rolled")} />
        </div>`
      }
    <//>`;
  });
}

/** A model's standing orders, so that play need not stop to ask. */

import { allModels, modelById } from "../../board/bases.js";
import { areOpposed } from "../../board/sides.js";
import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Dialog, html, openDialog, Segmented, Select } from "../../ui/index.js";

/** @import { Model } from "../../net/types.js" */

/** @typedef {import("../../net/types.js").CommandOf<"standing_answer">} Standing */

const ANSWERS = [
  { value: "ask", label: t("Ask") },
  { value: "always", label: t("Always") },
  { value: "never", label: t("Never") },
];

/** The server tells only of those who may name a target whom they are watching. @param {Model} model */
export const mayNominate = (model) => "watching" in model;

/** @param {string} id */
export function openReactions(id) {
  return openDialog((close) => {
    const model = modelById(id);
    if (!model) return null;
    const kinds = /** @type {{kind: Standing["kind"], label: string}[]} */ ([
      { kind: "opportunity", label: t("Opportunity attacks") },
      ...(model.counter ? [{ kind: "counter", label: t("Counter-attacks") }] : []),
      ...(mayNominate(model) ? [{ kind: "shot", label: t("Reaction shots") }] : []),
    ]);
    return html`<${Dialog} title=${t("Reactions of {name}", { name: model.name })} onClose=${close}>
      ${kinds.map(
        ({ kind, label }) => html`<div class="stack tight">
          <span class="field-label">${label}</span>
          <${Segmented} label=${label} value=${model.standing_answers?.[kind] ?? "ask"} options=${ANSWERS}
            onChange=${(/** @type {Standing["answer"]} */ answer) => send({ type: "standing_answer", model: id, kind, answer })} />
        </div>`,
      )}
      ${mayNominate(model) && html`<${Nomination} model=${model} label=${t("Shoots first at")} />`}
    <//>`;
  });
}

/** @param {{model: Model, label: string}} props */
export function Nomination({ model, label }) {
  const enemies = allModels.value.filter((other) => areOpposed(model, other) && !other.defeated && !other.hidden);
  const options = [{ value: null, label: t("Nobody") }, ...enemies.map(({ id, name }) => ({ value: id, label: name }))];
  return html`<${Select} label=${label} value=${model.watching?.target ?? null} options=${options}
    hint=${model.watching?.text}
    onChange=${(/** @type {string | null} */ target) => send({ type: "nominate", model: model.id, target })} />`;
}

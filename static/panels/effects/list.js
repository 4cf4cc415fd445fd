/** A model's effects: what each does, and when it ends. */

import { formatList, localName, t } from "../../i18n.js";
import { controls, isGm, send, view } from "../../net/session.js";
import { Badge, Button, html, IconButton } from "../../ui/index.js";
import { ConditionHint, describeModifiers } from "./condition-fields.js";
import { describePulse } from "./pulses.js";

/** @import { EffectView as Effect, Model } from "../../net/types.js" */

/** @param {{model: Model}} props */
export function EffectList({ model }) {
  const { effects } = model;
  const held = view.value.concentrating?.[model.id];
  if (!effects.length && !held) return null;
  return html`<ul class="effects" aria-label=${t("Effects")}>
    ${effects.map((effect) => html`<${EffectRow} key=${effect.id} model=${model} effect=${effect} />`)}
    ${held && html`<${Concentration} model=${model} names=${held} />`}
  </ul>`;
}

/** @param {{model: Model, effect: Effect}} props */
function EffectRow({ model, effect }) {
  const ends = view.value.effect_ends?.[model.id]?.[effect.id]?.text;
  return html`<li class="effect row">
    <div class="grow">
      <strong>${localName(effect.name)}</strong>
      ${effect.condition_name && effect.condition_name !== effect.name && html`<${Badge} tone="accent">${effect.condition_name}<//>`}
      ${effect.mount && html`<${Badge} icon="horse">${localName(model.riding?.name ?? "") || t("The mount")}<//>`}
      ${effect.concentration && html`<${Badge} tone="accent">${t("Concentration")}<//>`}
      ${effect.secret && html`<${Badge} icon="eye-off">${t("Secret")}<//>`}
      ${effect.condition && html`<${ConditionHint} id=${effect.condition} />`}
      ${[describeModifiers(effect.modifiers), ...effect.pulses.map(describePulse), ends].filter(Boolean).map((line) => html`<p class="hint">${line}</p>`)}
    </div>
    ${
      isGm &&
      html`<${IconButton} small icon="close" label=${t("End {name}", { name: localName(effect.name) })}
        onClick=${() => send({ type: "remove_effect", model: model.id, effect: effect.id })} />`
    }
  </li>`;
}

/** @param {{model: Model, names: string[]}} props */
function Concentration({ model, names }) {
  return html`<li class="effect row">
    <span class="grow">${t("Concentrating on {names}", { names: formatList(names.map(localName)) })}</span>
    ${
      controls(model.id) &&
      html`<${Button} small kind="quiet" onClick=${() => send({ type: "drop_concentration", model: model.id })}>
        ${t("Let go")}
      <//>`
    }
  </li>`;
}

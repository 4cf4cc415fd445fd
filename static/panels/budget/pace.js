/** The pace picker: each pace's distance, difficulty and stamina, or why it is barred. */

import { formatLength, formatNumber, t, tn } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { Button, Dialog, html, Icon, Meter, NumberField, openDialog, Section, useQuery } from "../../ui/index.js";
import { Working } from "./working.js";

/** @import { Model, PaceOnOffer, Remark } from "../../net/types.js" */

/** @param {{stamina: number}} props */
function Stamina({ stamina }) {
  const full = view.value.rules.full_stamina;
  return html`<div class="pool-gauge">
    <div class="row">
      <span class="grow hint">${t("Stamina")}</span>
      <strong class="numeric">${formatNumber(stamina, 0)} / ${formatNumber(full, 0)}</strong>
    </div>
    <${Meter} label=${t("Stamina")} value=${stamina} max=${full} tone=${stamina < full / 4 ? "warn" : "good"} />
  </div>`;
}

/** A barred pace can still be pressed: the refusal then offers the GM an override. @param {{pace: PaceOnOffer, chosen: boolean, onPick: () => unknown}} props */
function PaceChoice({ pace, chosen, onPick }) {
  const cost = tn("{stamina} stamina a round", "{stamina} stamina in {n} rounds", pace.rounds, {
    stamina: formatNumber(pace.stamina),
  });
  return html`<li><button type="button" class="pace-choice" aria-pressed=${chosen} data-barred=${pace.reasons.length > 0} onClick=${onPick}>
    <strong>${chosen && html`<${Icon} name="check" size=${16} />`}${pace.label}</strong>
    <strong class="numeric">${formatLength(pace.distance)}</strong>
    <span class="hint">${pace.difficulty} · ${cost}</span>
    ${pace.reasons.map((/** @type {Remark} */ reason) => html`<span class="pace-bar"><${Icon} name="lock" size=${14} />${reason.text}</span>`)}
  </button></li>`;
}

/** @param {{model: string, result: number | null}} props */
function GmCalls({ model, result }) {
  return html`<div class="pace-calls">
    <${NumberField} label=${t("Manoeuvre result")} unit="%" placeholder="100" integer optional min=${0} max=${1000} value=${result}
      onChange=${(/** @type {number | null} */ typed) => send({ type: "manoeuvre", model, result: typed ?? 100 })} />
    <${Button} icon="dice" onClick=${() => send({ type: "manoeuvre", model })}>${t("Roll a manoeuvre")}<//>
  </div>`;
}

/** @param {{id: string, close: () => void}} props */
function PaceDialog({ id, close }) {
  const model = view.value.models[id];
  const sheet = useQuery(model ? { type: "pace_sheet", model: id } : null);
  /** @param {PaceOnOffer["id"]} pace */
  const pick = async (pace) => {
    if ((await send({ type: "pace", model: id, pace }))?.legal) close();
  };
  return html`<${Dialog} title=${t("The pace of {name}", { name: model?.name ?? "" })} onClose=${close}>
    ${
      sheet &&
      html`<${Stamina} stamina=${sheet.stamina} />
        <ul class="pace-choices">
          ${sheet.paces.map((pace) => html`<${PaceChoice} pace=${pace} chosen=${pace.id === sheet.pace} onPick=${() => pick(pace.id)} />`)}
        </ul>
        ${isGm && model.budget && html`<${GmCalls} model=${id} result=${sheet.result} />`}
        <${Section} title=${t("How the base rate is worked out")} folded=${Boolean(model.budget)}><${Working} sheet=${sheet} /><//>`
    }
  <//>`;
}

/** @param {string} id */
export const openPace = (id) => openDialog((close) => html`<${PaceDialog} id=${id} close=${close} />`);

/** @param {{model: Model}} props */
export function PaceStrip({ model }) {
  const sheet = useQuery({ type: "pace_sheet", model: model.id });
  const pace = sheet?.paces.find(({ id }) => id === sheet.pace);
  return html`<${Stamina} stamina=${model.budget?.stamina} />
    <${Button} small icon="advance" onClick=${() => openPace(model.id)}>
      ${t("Pace: {pace}", { pace: pace?.label ?? "…" })}
    <//>`;
}

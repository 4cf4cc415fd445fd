/** The selected model: who it is, what it has left, and what other features add. */

import { modelsOf } from "../../board/bases.js";
import { formatLength, t, tn } from "../../i18n.js";
import { isGm, send } from "../../net/session.js";
import { compact, preference, selection } from "../../state.js";
import { Badge, Button, classes, html, IconButton, Menu, Slot } from "../../ui/index.js";
import { actor } from "../fight/turns.js";
import { Allowances } from "../fight/vitals.js";
import { playerOf, sideName, states } from "./describe.js";
import { GmItems, hasItems, ModelItems } from "./menu.js";
import { Portrait } from "./portrait.js";

/** @import { Model } from "../../net/types.js" */

const unfolded = preference("card-unfolded", !compact.peek());

export function ModelCard() {
  const models = modelsOf(selection.value);
  if (!models.length) return null;
  // On a phone, the card of the model that the action bar speaks for stands in for the bar's own heading.
  const leads = compact.value && models.length === 1 && models[0] === actor.value;
  return html`<section class=${classes("model-card floating", leads && "leads")} aria-label=${t("Selected model")}>
    ${models.length > 1 ? html`<${Several} models=${models} />` : html`<${One} model=${models[0]} leads=${leads} />`}
  </section>`;
}

/** @param {{models: Model[]}} props */
function Several({ models }) {
  return html`<div class="model-card-head row">
    <${Portrait} model=${models[0]} />
    <strong class="grow">${tn("{n} model", "{n} models", models.length)}</strong>
    ${isGm && html`<${Menu} label=${t("More for these models")}><${GmItems} models=${models} /><//>`}
  </div>`;
}

/** @param {{model: Model, leads: boolean}} props */
function One({ model, leads }) {
  const open = unfolded.value;
  const left = typeof model.left === "number" && t("{length} left", { length: formatLength(model.left) });
  const whose = !(leads && left) && (playerOf(model)?.name ?? sideName(model.side));
  const fold = () => {
    unfolded.value = !open;
  };
  return html`<div class="model-card-head row">
      <${Portrait} model=${model} />
      <div class="model-card-title grow">
        <h2 class="truncate">${model.name}</h2>
        <p class="hint truncate">${[left, whose].filter(Boolean).join(" · ")}</p>
        ${leads && html`<${Allowances} model=${model} />`}
      </div>
      ${hasItems(model) && html`<${Menu} label=${t("More for this model")}><${ModelItems} model=${model} /><//>`}
      <${IconButton} icon=${open ? "down" : "up"} label=${t("Details")} aria-expanded=${open} onClick=${fold} />
    </div>
    ${open && html`<${Details} key=${model.id} model=${model} />`}`;
}

/** @param {{model: Model}} props */
function Details({ model }) {
  const badges = states(model);
  return html`<div class="model-card-body stack">
    ${badges.length > 0 && html`<div class="row wrap">${badges.map((state) => html`<${Badge}>${state}<//>`)}</div>`}
    ${
      !isGm &&
      model.pc &&
      !playerOf(model) &&
      html`<${Button} icon="user" onClick=${() => send({ type: "claim", model: model.id })}>${t("Play this character")}<//>`
    }
    <${Slot} name="model" model=${model} />
    ${model.notes && html`<p class="notice model-notes">${model.notes}</p>`}
  </div>`;
}

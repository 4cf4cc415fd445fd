/** The Databook: the state of everybody in the fight, with the GM's controls over the order. */

import { allModels, modelsOf } from "../../board/bases.js";
import { formatLength, formatList, formatNumber, localName, t } from "../../i18n.js";
import { download, tablePath } from "../../net/api.js";
import { isGm, send, view } from "../../net/session.js";
import { Badge, Button, Empty, html, IconButton, Menu, MenuItem, Slot } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { FightItems, SheetItems } from "./card.js";
import { merged, moved, split } from "./places.js";
import { Bystanders } from "./reinforcements.js";
import { StartFlow } from "./start.js";
import { combat, justLeftTurn, leaveTurn, STANDINGS, show, standingOf } from "./turns.js";
import { Allowances, amountOf, Health, Riding } from "./vitals.js";
import { openWounds } from "./wounds.js";

/** @import { Model } from "../../net/types.js" */
/** @import { Place } from "./turns.js" */

export function FightPanel() {
  if (combat.value) return html`<${Databook} />`;
  if (isGm && allModels.value.length) return html`<${StartFlow} />`;
  const text = isGm
    ? t("Put some models on the map first.")
    : t("Move freely. The order of turns shows here once the GM starts a fight.");
  return html`<${Empty} icon="sword" title=${t("No fight is on")} text=${text} />`;
}

function Databook() {
  const { round, name } = view.value;
  const wasRolled = combat.value?.places.some((place) => place.initiative !== null);
  const save = () => download(tablePath("/databook.csv"), `${name || "refrega"}.csv`);
  return html`<div class="row">
      <h3 class="grow">${t("Databook, round {round}", { round })}</h3>
      ${isGm && html`<${Button} small icon="flag" onClick=${() => send({ type: "end_combat" })}>${t("End combat")}<//>`}
      <${IconButton} small icon="download" label=${t("Download as a spreadsheet")} onClick=${save} />
    </div>
    ${isGm && html`<${TurnControls} />`}
    <ol class="databook">
      ${combat.value?.places.map(
        (/** @type {Place} */ place, /** @type {number} */ index) => html`<li key=${place.models[0]}>
          ${wasRolled && html`<${Initiative} place=${place} />`}
          <div class="grow">${modelsOf(place.models).map((model) => html`<${Fighter} key=${model.id} ...${{ model, index }} />`)}</div>
        </li>`,
      )}
    </ol>
    ${isGm && html`<${Bystanders} />`}`;
}

/** @param {{place: Place}} props */
function Initiative({ place: { initiative } }) {
  return html`<span class="initiative numeric">
    <span class="visually-hidden">${t("Initiative")}</span> ${initiative === null ? "–" : formatNumber(initiative)}
  </span>`;
}

function TurnControls() {
  const paused = combat.value?.paused;
  return html`<div class="row wrap">
    <${Button} small icon="skip" aria-disabled=${justLeftTurn.value} onClick=${() => leaveTurn({ type: "skip_turn" })}>${t("Skip")}<//>
    <${Button} small icon="clock" aria-disabled=${justLeftTurn.value} onClick=${() => leaveTurn({ type: "delay_turn" })}>${t("Delay")}<//>
    <${Button} small icon=${paused ? "play" : "pause"} onClick=${() => send({ type: "pause", paused: !paused })}>
      ${paused ? t("Resume") : t("Pause")}
    <//>
    <${Slot} name="turn-controls" />
  </div>`;
}

/** @param {{model: Model, index: number}} props */
function Fighter({ model, index }) {
  const standing = standingOf(model);
  return html`<article class="fighter ${standing}" aria-label=${model.name}>
    <div class="row">
      <button type="button" class="fighter-name row grow" onClick=${() => show(model)}>
        <${Portrait} model=${model} />
        <span class="grow"><strong class="truncate">${model.name}</strong><span class="hint">${STANDINGS[standing]}</span></span>
      </button>
      ${standing !== "down" && html`<${Health} creature=${model} />`}
      ${isGm && html`<${Menu} small label=${t("More for {name}", { name: model.name })}><${OrderItems} ...${{ model, index }} /><//>`}
    </div>
    ${standing !== "down" && html`<${Riding} model=${model} /><${Allowances} model=${model} /><${Conditions} model=${model} /><${Spending} model=${model} />`}
    ${
      isGm &&
      combat.value?.skipped.includes(model.id) &&
      html`<${Button} small icon="undo" onClick=${() => send({ type: "give_turn", model: model.id })}>${t("Give the turn back")}<//>`
    }
  </article>`;
}

/** @param {{model: Model}} props */
function Conditions({ model }) {
  const { effect_ends: ends, concentrating } = view.value;
  const held = concentrating[model.id];
  const states = [
    model.surprised && t("Surprised"),
    model.prone && t("Prone"),
    model.hidden && t("Hidden"),
    model.dodging && t("Dodging"),
    model.helped && t("Helped"),
  ].filter(Boolean);
  return html`${states.length > 0 && html`<div class="row wrap">${states.map((state) => html`<${Badge} tone="warn">${state}<//>`)}</div>`}
    ${model.effects.map(
      ({ id, name }) =>
        html`<p key=${id} class="hint"><${Badge} tone="accent">${localName(name)}<//> ${ends[model.id]?.[id]?.text}</p>`,
    )}
    ${Array.isArray(held) && html`<p class="hint">${t("Concentrating on {names}", { names: formatList(held.map(localName)) })}</p>`}
    ${model.watching && html`<p class="hint">${model.watching.text}</p>`}`;
}

/** @param {{model: Model}} props */
function Spending({ model: { budget, resources = [] } }) {
  const parts = [
    budget &&
      budget.spent > 0 &&
      t("Movement spent: {spent} of {total}", { spent: formatLength(budget.spent), total: formatLength(budget.total) }),
    ...resources.map((resource) => `${localName(resource.name)} ${amountOf(resource)}`),
  ].filter(Boolean);
  return parts.length > 0 && html`<p class="hint">${parts.join(" · ")}</p>`;
}

/** @param {{model: Model, index: number}} props */
function OrderItems({ model, index }) {
  /** @type {Place[]} */
  const places = combat.value?.places ?? [];
  /** @type {(icon: string, label: string, arrange: () => Place[]) => unknown} */
  const item = (icon, label, arrange) =>
    html`<${MenuItem} icon=${icon} onClick=${() => send({ type: "set_order", places: arrange() })}>${label}<//>`;
  return html`${index > 0 && item("up", t("Earlier"), () => moved(places, index, -1))}
    ${index < places.length - 1 && item("down", t("Later"), () => moved(places, index, 1))}
    ${index > 0 && item("users", t("Share the turn above"), () => merged(places, index))}
    ${places[index].models.length > 1 && item("user", t("Take a turn of its own"), () => split(places, index, model.id))}
    <${MenuItem} icon="heart" onClick=${() => openWounds(model)}>${t("Damage or heal")}<//>
    <${SheetItems} model=${model} />
    <${FightItems} model=${model} />`;
}

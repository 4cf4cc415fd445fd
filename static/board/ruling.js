// The referee's word on the move in hand, in a bubble beside its ghost, with what can be done about it.
import { computed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatLength, formatList, t, tn } from "../i18n.js";
import { boot } from "../net/boot.js";
import { hearsAppeals, isGm, online } from "../net/session.js";
import { secondTargets, toggleDisengage } from "../tools/destination.js";
import { addWaypoint, appeal, commit, dropPlan, isSettled, removeWaypoint, revise } from "../tools/plan.js";
import { announce, Button, classes, html, Icon, IconButton, RuleLink, Slot, TextField } from "../ui/index.js";
import { houseRules, inCombat, modelById, zonesInPlay } from "./bases.js";
import { wordedFor } from "./bubble-pace.js";
import { BesideGhost } from "./bubble-place.js";
import { awaitsWord, drag } from "./drag.js";
import { nameOf } from "./models/base.js";
import { picking } from "./pick.js";

/** @import { Drag } from "./drag.js" */
/** @import { Model, Remark, Ruling } from "../net/types.js" */

/** @type {(plan: Drag, ruling: Ruling) => string} */
function titleOf({ command, targets }, ruling) {
  const names = targets.map(modelById).flatMap((target) => (target ? [nameOf(target)] : []));
  const charges = zonesInPlay.value && (ruling.path.length > 1 || command?.type === "charge");
  if (names.length && charges) return t("Charge {targets}", { targets: formatList(names) });
  if (names.length) return t("Attack {name}", { name: names[0] });
  if (command?.type.startsWith("place")) return t("Free placement");
  if (command?.type === "force") return command.thrown ? t("Throw") : t("Push");
  if (command?.type === "disengage") return t("Disengage");
  return ruling.legal ? t("Move") : t("Refused");
}

/** @type {(ruling: Ruling) => string} */
function figuresOf({ cost, left, legal }) {
  if (!cost) return "";
  const figures = { cost: formatLength(cost), left: formatLength(left ?? 0) };
  return legal && left !== null ? t("{cost}, {left} left", figures) : figures.cost;
}

/** @param {Ruling} ruling */
const verdictOf = ({ legal }) => (legal ? "legal" : "refused");

/** Keeps a figure on one line with its unit. @type {(text: string) => string} */
const unbroken = (text) => text.replace(/(\d) (?=\p{L})/gu, "$1\u00a0");

/** The GM's last word, with a reason if they care to give one. */
function Override() {
  const [because, setBecause] = useState("");
  /** @param {Event} event */
  const insist = (event) => {
    event.preventDefault();
    commit({ override: true, because });
  };
  return html`<form class="row grow" onSubmit=${insist}>
    <${TextField} label=${t("Reason (optional)")} hideLabel placeholder=${t("Reason (optional)")} maxlength="500" value=${because} onInput=${setBecause} />
    <${Button} type="submit" kind="primary" icon="gavel">${t("Override")}<//>
  </form>`;
}

/** @param {{plan: Drag, ruling: Ruling, model: Model}} props */
function Choices({ plan, ruling, model }) {
  const walking = plan.command?.type === "move" && !plan.targets.length;
  const threatened = model.engaged_with.length > 0 || ruling.notes.some((note) => note.code === "provokes");
  const mayDisengage = inCombat.value && houseRules.value.zones && (plan.disengage || (walking && threatened));
  const hasRemedy = isGm || hearsAppeals();
  const arguable = !ruling.legal && ruling.can_override && !picking.value && hasRemedy;
  /** @type {(foe: Model) => void} */
  const chargeToo = (foe) =>
    revise({ phase: "planned", targets: [...plan.targets, foe.id], near: undefined, fixed: undefined });
  return html`
    ${secondTargets(plan)
      .slice(0, 2)
      .map(
        (foe) =>
          html`<${Button} small icon="plus" onClick=${() => chargeToo(foe)}>${t("Charge {name} too", { name: nameOf(foe) })}<//>`,
      )}
    ${mayDisengage && html`<${Button} small pressed=${Boolean(plan.disengage)} onClick=${toggleDisengage}>${t("Disengage instead")}<//>`}
    <div class="row">
      ${plan.legs.length > 0 && html`<${IconButton} icon="undo" label=${t("Remove the last waypoint")} onClick=${removeWaypoint} />`}
      ${walking && (ruling.legal || isGm || !boot.practice) && html`<${IconButton} icon="waypoint" label=${t("Add a waypoint")} onClick=${addWaypoint} />`}
      ${ruling.legal && html`<${Button} class="grow" kind="primary" icon="check" onClick=${() => commit()}>${t("Confirm")}<//>`}
      ${arguable && (isGm ? html`<${Override} />` : html`<${Button} class="grow" icon="gavel" onClick=${appeal}>${t("Appeal")}<//>`)}
    </div>`;
}

/**
 * The remarks that matter, and those that are shown on request. Of a refusal, the first reason matters, which is where
 * the path first breaks a rule. Of an attack, what the way there brings, or else the first word on the blow.
 * @type {(ruling: Ruling) => [Remark[], Remark[]]}
 */
function byWeight({ reasons, notes }) {
  if (reasons.length) return [reasons.slice(0, 1), [...reasons.slice(1), ...notes]];
  const arrival = notes.findIndex(({ code }) => code === "then_attacks");
  if (arrival < 0) return [notes, []];
  const first = arrival ? notes.slice(0, arrival) : notes.slice(1, 2);
  return first.length ? [first, notes.filter((note) => !first.includes(note))] : [notes, []];
}

/** @param {{ruling: Ruling, asking: boolean}} props */
function Remarks({ ruling, asking }) {
  const [unfoldedFor, unfold] = useState("");
  /** @param {Remark} remark */
  const line = (remark) => html`<li class=${ruling.reasons.includes(remark) ? "reason" : "note"}>
    <span>${unbroken(remark.text)}</span>${asking && html`<${RuleLink} rule=${remark.rule} />`}
  </li>`;
  const [shown, folded] = byWeight(ruling);
  const first = shown[0]?.text;
  const isOpen = asking && unfoldedFor === first;
  const more = tn("{n} more", "{n} more", folded.length);
  return html`<ul>${[...shown, ...(isOpen ? folded : [])].map(line)}</ul>
    ${
      folded.length > 0 &&
      html`<button type="button" class="ruling-more" disabled=${!asking} aria-expanded=${isOpen} onClick=${() => unfold(isOpen ? "" : first)}>
        <${Icon} name=${isOpen ? "up" : "down"} size=${14} />${isOpen ? t("Show less") : more}
      </button>`
    }`;
}

/** @type {(plan: Drag, ruling: Ruling) => string} */
function spokenOf(plan, ruling) {
  const remarks = [...ruling.reasons, ...ruling.notes].map(({ text }) => text);
  return [titleOf(plan, ruling), figuresOf(ruling), ...remarks].filter(Boolean).join(". ");
}

const verdictNow = computed(() => {
  const plan = drag.value;
  return plan?.ruling && plan.ruling === wordedFor.value?.ruling && isSettled(plan)
    ? verdictOf(plan.ruling)
    : "pending";
});

/** @param {{plan: Drag, ruling: Ruling, model: Model}} props */
function Bubble({ plan, ruling, model }) {
  const [asking, settled] = [awaitsWord(plan), isSettled(plan)];
  const spoken = asking && settled && spokenOf(plan, ruling);
  useLayoutEffect(() => void (spoken && announce(spoken)), [spoken]);

  return html`<section class=${classes("ruling", verdictOf(ruling), plan.targets.length > 0 && "charge", asking && "asking", asking && !settled && "outdated")}
    data-verdict=${verdictNow} aria-label=${t("Ruling")}>
    <header>
      <${Icon} name=${ruling.legal ? (plan.targets.length ? "sword" : "check") : "refused"} size=${18} />
      <strong>${titleOf(plan, ruling)}</strong>
      <span class="numeric">${figuresOf(ruling)}</span>
      ${asking && html`<${IconButton} small icon="close" label=${t("Cancel")} onClick=${dropPlan} />`}
    </header>
    <${Remarks} ruling=${ruling} asking=${asking} />
    <${Slot} name="ruling" drag=${plan} />
    ${asking && html`<${Choices} ...${{ plan, ruling, model }} />`}
  </section>`;
}

/** Offline no ruling comes, but a move that was tapped out still needs its buttons. */
const UnjudgedBubble = () => html`<section class="ruling asking" aria-label=${t("Ruling")}>
  <header>
    <strong class="grow">${t("It is judged when you are back online")}</strong>
    <${IconButton} small icon="close" label=${t("Cancel")} onClick=${dropPlan} />
  </header>
  <${Button} kind="primary" icon="check" onClick=${() => commit()}>${t("Confirm")}<//>
</section>`;

export function RulingBubble() {
  const plan = wordedFor.value;
  const model = modelById(plan?.model);
  if (!plan || !model) return null;
  if (!plan.ruling)
    return awaitsWord(plan) && !online.value && html`<${BesideGhost} key="unjudged"><${UnjudgedBubble} /><//>`;
  return html`<${BesideGhost}><${Bubble} plan=${plan} ruling=${plan.ruling} model=${model} /><//>`;
}

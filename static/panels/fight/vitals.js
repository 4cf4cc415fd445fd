/** A model's health and what it has left, as far as the reader may know them. */

import { localName, t, tn } from "../../i18n.js";
import { view } from "../../net/session.js";
import { Badge, classes, html, Meter } from "../../ui/index.js";
import { DeathSaves } from "./dying.js";

/** @import { Json, Model } from "../../net/types.js" */

/** @type {Record<string, {text: string, tone: string}>} */
const ROUGHLY = {
  unhurt: { text: t("Unhurt"), tone: "good" },
  hurt: { text: t("Hurt"), tone: "warn" },
  down: { text: t("Down"), tone: "bad" },
};
const LOW_SHARE = 1 / 3;

/** Hit points where they are known, and otherwise a word. @param {{creature: Json}} props */
export function Health({ creature: { hp, max_hp: most, health, dying } }) {
  if (dying) return html`<${DeathSaves} dying=${dying} />`;
  const { text, tone } = ROUGHLY[health];
  if (typeof hp !== "number") return html`<span class="health"><${Badge} tone=${tone} icon="heart">${text}<//></span>`;
  return html`<div class="health row">
    <${Meter} label=${t("Hit points")} value=${hp} max=${most} tone=${hp <= most * LOW_SHARE ? "bad" : "good"} />
    <span class="numeric">${t("{hp} / {most} HP", { hp, most })}</span>
  </div>`;
}

/** The mount under a model, if it has one. @param {{model: Model}} props */
export function Riding({ model: { riding } }) {
  if (!riding) return null;
  return html`<div class="row"><span class="grow"><${Badge} icon="horse">${localName(riding.name) || t("The mount")}<//></span><${Health} creature=${riding} /></div>`;
}

/** @param {{name: string, value: number, max: number | null}} resource */
export const amountOf = ({ value, max }) => (max === null ? `${value}` : `${value} / ${max}`);

/** Action, bonus action, interaction and reaction. One that is used up is struck through. @param {{model: Model}} props */
export function Allowances({ model: { budget, reacted } }) {
  if (!budget) return null;
  const slots = [
    {
      left: budget.actions,
      label: budget.actions && budget.actions > 1 ? tn("{n} action", "{n} actions", budget.actions) : t("Action"),
    },
    { left: budget.bonus, label: t("Bonus action") },
    { left: budget.interaction, label: t("Interaction") },
    { left: view.value.rules.one_reaction ? Number(!reacted) : null, label: t("Reaction") },
  ].filter(({ left }) => left !== null);
  return html`<ul class="allowances">
    ${slots.map(
      ({ left, label }) => html`<li class=${classes(!left && "used")}>
        ${label}${!left && html`<span class="visually-hidden"> ${t("(used)")}</span>`}
      </li>`,
    )}
  </ul>`;
}

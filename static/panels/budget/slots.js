/** Where the budgets show on the page: above the action bar, on a model's card, and in menus. */

import { formatNumber, t, tn } from "../../i18n.js";
import { controls, isGm, send, view } from "../../net/session.js";
import { compact, selection } from "../../state.js";
import { askText, Badge, html, MenuItem } from "../../ui/index.js";
import { openRest } from "../sheet/rest.js";
import { actingModel } from "./acting.js";
import { openPace, PaceStrip } from "./pace.js";
import { PoolGauge, RecklessButton } from "./pool.js";
import { openTraits } from "./traits.js";

/** @typedef {{model: import("../../net/types.js").Model}} Props */

/** @param {Props["model"]} model */
const hasLuck = ({ luck, max_luck }) => Boolean(luck || max_luck);

const hasPaces = () => view.value.rules.budget === "pace";

export function BudgetStrip() {
  const model = actingModel.value;
  if (!model?.budget?.pool && !model?.budget?.pace) return null;
  // On a phone, the card of another model lies right above it.
  const isAmbiguous = compact.value && selection.value.some((id) => id !== model.id);
  return html`<section class="budget-strip floating row" aria-label=${t("Movement budget")}>
    ${isAmbiguous && html`<strong class="budget-owner truncate">${model.name}</strong>`}
    ${model.budget.pool ? html`<${PoolGauge} model=${model} /><${RecklessButton} />` : html`<${PaceStrip} model=${model} />`}
  </section>`;
}

/** @param {Props} props */
export function BudgetBadges({ model }) {
  const carrier = model.riding ?? model;
  const burdens = (carrier.wounded ?? 0) + (carrier.afflicted ?? 0);
  const badges = [
    model.kneeling && t("Kneeling"),
    model.in_canopy && t("In the canopy"),
    carrier.swims && t("Swims"),
    carrier.climbs && t("Has climbing support"),
    model.budget?.pool &&
      { medium: t("Medium load"), heavy: t("Heavy load"), full: t("Full load") }[String(carrier.load)],
    model.budget?.pool && burdens > 0 && t("Hindered: +{penalty}", { penalty: formatNumber(burdens) }),
    hasLuck(model) && tn("{n} luck point", "{n} luck points", model.luck ?? 0),
  ].filter(Boolean);
  return badges.length > 0 && html`<div class="row wrap">${badges.map((text) => html`<${Badge}>${text}<//>`)}</div>`;
}

/** @param {Props} props */
export function PaceItems({ model }) {
  if (!controls(model.id)) return null;
  return html`<${MenuItem} icon="advance" onClick=${() => openTraits(model)}>${t("How it moves")}<//>
    ${hasPaces() && html`<${MenuItem} icon="list" onClick=${() => openPace(model.id)}>${t("Pace and burden")}<//>`}`;
}

/** @param {Props} props */
export function LuckAndRestItems({ model }) {
  if (!controls(model.id)) return null;
  const reroll = async () => {
    const dice = await askText({
      title: t("Spend a luck point"),
      label: t("Dice to roll again"),
      value: "1d100",
      submit: t("Roll"),
    });
    if (dice) await send({ type: "luck", model: model.id, dice });
  };
  const keepsLuck = hasLuck(model) || hasPaces();
  return html`${Boolean(model.luck) && html`<${MenuItem} icon="star" onClick=${reroll}>${t("Spend a luck point")}<//>`}
    ${isGm && keepsLuck && html`<${MenuItem} icon="up" onClick=${() => send({ type: "level", model: model.id })}>${t("New level: regain luck")}<//>`}
    ${isGm && html`<${MenuItem} icon="moon" onClick=${() => openRest(t("Grant a rest"), [model.id])}>${t("Grant a rest")}<//>`}`;
}

export const RestItem = () =>
  html`<${MenuItem} icon="moon" onClick=${() => openRest(t("Grant everybody a rest"))}>${t("Grant everybody a rest")}<//>`;

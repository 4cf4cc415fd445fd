/** The way from a model's build to its base rate, in both formulas. Every figure is the server's. */

import { formatNumber, t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { Badge, html } from "../../ui/index.js";

/** @typedef {[label: string, sum: string, result: number]} Line */

/** @type {(parts: TemplateStringsArray, ...numbers: number[]) => string} */
const sum = (parts, ...numbers) => String.raw({ raw: parts }, ...numbers.map((number) => formatNumber(number)));

/** @param {{title?: string, inUse?: boolean, lines: Line[]}} props */
function Steps({ title, inUse, lines }) {
  return html`${title && html`<div class="row"><h4>${title}</h4>${inUse && html`<${Badge} tone="accent">${t("In use")}<//>`}</div>`}
    <dl class="working">
      ${lines.map(([label, working, result]) => html`<div><dt>${label}</dt><dd>${working} = <strong>${formatNumber(result)}</strong></dd></div>`)}
    </dl>`;
}

/** @param {{sheet: import("../../net/types.js").PaceSheetAnswer}} props */
export function Working({ sheet: { build, working: w, from_speed } }) {
  if (from_speed) return html`<p class="hint">${t("This model's speed is its base rate.")}</p>`;
  const { rules } = view.value;
  const { height_cm, weight, carried, quickness, strength, armour_penalty: armour } = build;
  const shared = [
    [
      t("Stride"),
      sum`${rules.stride_ft} + (${height_cm} − ${rules.stride_height_cm}) ÷ ${rules.cm_per_stride_ft}`,
      w.stride,
    ],
    [t("Burden"), sum`100 × ${carried} ÷ ${weight} − ${rules.free_load}`, w.burden],
  ];
  const least = Math.min(w.burden_after_strength, 0);
  const additive = [
    [t("Burden after Strength"), sum`max(${w.burden} − ${Math.max(strength, 0)}; ${least})`, w.burden_after_strength],
    [t("Armour after Strength"), sum`${armour} − ${armour - w.armour_after_strength}`, w.armour_after_strength],
    [
      t("Base rate in feet"),
      sum`${w.stride} + ${quickness} − ${w.burden_after_strength} − ${w.armour_after_strength}`,
      w.additive,
    ],
  ];
  const clamped = [
    [t("Hindrance"), sum`max(${w.burden} − ${strength}; 0)`, w.hindrance],
    [t("Quickness left"), sum`max(${quickness} − ${w.hindrance}; 0)`, w.quickness_after_hindrance],
    [t("Base rate in feet"), sum`${w.stride} + max(${w.quickness_after_hindrance} − ${armour}; 0)`, w.clamped],
  ];
  return html`<${Steps} lines=${shared} />
    <${Steps} title=${t("Additive")} inUse=${rules.pace_formula === "additive"} lines=${additive} />
    <${Steps} title=${t("Clamped")} inUse=${rules.pace_formula === "clamped"} lines=${clamped} />`;
}

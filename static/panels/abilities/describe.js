/** An ability in words. */

import { formatLength, localName, t } from "../../i18n.js";
import { damageTypeName } from "../sheet/damage-types.js";
import { statLabel } from "../sheet/stats.js";

/** @import { Json } from "../../net/types.js" */

/** @type {Record<string, string>} */
export const SHAPES = { model: t("A model"), self: t("Itself"), circle: t("Circle"), cone: t("Cone"), line: t("Line") };

/** @type {Record<string, string>} */
export const ACTIONS = {
  action: t("Action"),
  bonus: t("Bonus action"),
  reaction: t("Reaction"),
  free: t("No action"),
};

/** @param {Json} target */
export const isArea = ({ shape }) => shape !== "model" && shape !== "self";

/** "2d6 Slashing + 1d6 Fire". @param {Json} source A weapon or an ability. */
export const describeDamage = (source) =>
  [source, ...(source.more_damage ?? [])]
    .filter(({ damage }) => damage)
    .map(({ damage, damage_type = "" }) => `${damage} ${damageTypeName(damage_type)}`.trim())
    .join(" + ");

/** "Action · Chakra × 3 · Range 60 ft · Circle 10 ft · Dexterity DC 14 · 4d6 Fire". @param {Json} ability */
export function describeAbility(ability) {
  const { cost, target, save, heal, multiattack = [] } = ability;
  return [
    ACTIONS[cost.action],
    cost.resource && `${localName(cost.resource)} × ${cost.amount}`,
    target.range > 0 && `${t("Range")} ${formatLength(target.range)}`,
    isArea(target) && `${SHAPES[target.shape]} ${formatLength(target.size)}`,
    save && `${statLabel(save.stat) || t("Saving throw")} ${t("DC {n}", { n: save.dc })}`,
    ability.damage && !ability.damage_type ? `${t("Damage")} ${describeDamage(ability)}` : describeDamage(ability),
    heal && `${t("Healing")} ${heal}`,
    ...multiattack.map((/** @type {Json} */ { name, count }) => `${count} × ${localName(name)}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A model in words, for the card and for those who cannot see the board. */

import { modelById } from "../../board/bases.js";
import { formatList, formatNumber, localName, t } from "../../i18n.js";
import { view } from "../../net/session.js";

/** @import { Model } from "../../net/types.js" */

export const SIZES = [
  { value: "tiny", label: t("Tiny") },
  { value: "small", label: t("Small") },
  { value: "medium", label: t("Medium-sized") },
  { value: "large", label: t("Large") },
  { value: "huge", label: t("Huge") },
  { value: "gargantuan", label: t("Gargantuan") },
];

const BEARINGS = [
  t("east"),
  t("north-east"),
  t("north"),
  t("north-west"),
  t("west"),
  t("south-west"),
  t("south"),
  t("south-east"),
];

/** A side is the GM's own word, but for the three that the server gives out. @param {string} side */
export function sideName(side) {
  const given = new Map([
    ["neutral", t("Neutral")],
    ["heroes", t("Heroes")],
    ["foes", t("Foes")],
  ]);
  const name = localName(side);
  return given.get(side) ?? name.charAt(0).toLocaleUpperCase() + name.slice(1);
}

/** @param {Model} model */
export const playerOf = (model) => view.value.seats.find((seat) => seat.models.includes(model.id));

/** @param {Model} model */
export function whereabouts({ at: [x, y], facing }) {
  const direction = BEARINGS[((Math.round(facing / 45) % 8) + 8) % 8];
  return t("At {x}; {y}, facing {direction}", { x: formatNumber(x), y: formatNumber(y), direction });
}

/** @param {Model} model @returns {string[]} */
export function states(model) {
  const enemies = model.engaged_with.flatMap((id) => modelById(id)?.name ?? []);
  return [
    model.hidden && t("Hidden"),
    model.auto && t("Played by the computer"),
    model.defeated && t("Defeated"),
    model.dodging && t("Dodging"),
    model.helped && t("Helped"),
    model.prone && t("Prone"),
    enemies.length > 0 && t("Engaged with {names}", { names: formatList(enemies) }),
  ].filter((state) => typeof state === "string");
}

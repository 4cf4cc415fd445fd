/** A creature's type and challenge in words, and what the referee leaves to the GM. */

import { formatNumber, t } from "../../i18n.js";
import { html, Section } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */

/** @type {Record<string, string>} */
export const CREATURE_TYPES = {
  aberration: t("Aberration"),
  beast: t("Beast"),
  celestial: t("Celestial"),
  construct: t("Construct"),
  dragon: t("Dragon"),
  elemental: t("Elemental"),
  fey: t("Fey"),
  fiend: t("Fiend"),
  giant: t("Giant"),
  humanoid: t("Humanoid"),
  monstrosity: t("Monstrosity"),
  ooze: t("Ooze"),
  plant: t("Plant"),
  undead: t("Undead"),
};

const MAGIC_WEAPONS = "Magic weapons overcome its resistance";

/** The names that the importer gives, as opposed to those of the book. */
const OWN_NAMES = new Map([
  ["Burrowing", t("Burrowing")],
  [MAGIC_WEAPONS, t("Magic weapons overcome its resistance")],
  ["Resistance in special cases", t("Resistance in special cases")],
]);

/** @param {number} challenge */
export const challengeName = (challenge) =>
  challenge > 0 && challenge < 1 ? `1/${Math.round(1 / challenge)}` : formatNumber(challenge);

/** "Dragon · Challenge 17". @param {Json} fields */
export const kindOf = ({ creature_type, challenge }) =>
  [CREATURE_TYPES[creature_type], typeof challenge === "number" && t("Challenge {n}", { n: challengeName(challenge) })]
    .filter(Boolean)
    .join(" · ");

/** @param {{sheet: Json}} props */
export function Unenforced({ sheet: { unenforced = [], weapons = [], abilities = [], effects = [] } }) {
  if (!unenforced.length) return null;
  const enforced = new Set([...weapons, ...abilities, ...effects].map(({ name }) => name));
  const nameOf = (/** @type {string} */ name) =>
    enforced.has(name) ? t("{name} (in part)", { name }) : (OWN_NAMES.get(name) ?? name);
  return html`<${Section} title=${t("Left to the GM")}>
    <p>${unenforced.map(nameOf).join(" · ")}</p>
    ${
      unenforced.includes(MAGIC_WEAPONS) &&
      html`<p class="hint">${t("The referee holds this resistance against every weapon. Give a magic weapon a damage type of its own.")}</p>`
    }
  <//>`;
}

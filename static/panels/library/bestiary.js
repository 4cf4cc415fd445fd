/** The monsters that ship with Refrega, to search, read and drag onto the board. */

import { useState } from "preact/hooks";
import { t, tn } from "../../i18n.js";
import { tablePath } from "../../net/api.js";
import { locale } from "../../net/boot.js";
import { compact } from "../../state.js";
import { html, IconButton, matches, optionsOf, Select, useApi } from "../../ui/index.js";
import { likelySide, SideField } from "../models/form.js";
import { Portrait } from "../models/portrait.js";
import { useBook } from "../rules/book.js";
import { CREATURE_TYPES, challengeName, kindOf } from "./creature-words.js";
import { beginDrag, place } from "./placing.js";
import { summaryOf } from "./shelf.js";
import { showStatBlock } from "./stat-block.js";

/** @import { Json } from "../../net/types.js" */

const SOURCES = {
  "SRD 5.1": "https://dnd.wizards.com/resources/systems-reference-document",
  "CC BY 4.0": "https://creativecommons.org/licenses/by/4.0/legalcode",
  "5e-bits": "https://github.com/5e-bits/5e-database",
};

/** @param {{monster: Json, count: number, side: string, hidden: boolean}} props */
function Row({ monster, count, side, hidden }) {
  const { name, hp, stats } = monster;
  const squads = [{ fields: { ...monster, side, hidden }, count }];
  const placeIt = () => void place([{ name, squads }]);
  return html`<li class="library-entry row" draggable="true" onDragStart=${(/** @type {DragEvent} */ event) => beginDrag(event, squads)}>
    <${Portrait} model=${squads[0].fields} />
    <button type="button" class="ability-row grow" draggable="true" onClick=${() => showStatBlock(monster, placeIt)}>
      <strong class="truncate">${name}</strong><span class="hint">${kindOf(monster)} · ${summaryOf({ hp, stats })}</span>
    </button>
    <${IconButton} icon="target" label=${t("Place {name}", { name })} onClick=${placeIt} />
  </li>`;
}

/** On a phone, a finger that drags scrolls the list. @param {number} count */
const invitation = (count) =>
  compact.value
    ? tn("{n} monster. Tap it to read and place it.", "{n} monsters. Tap one to read and place it.", count)
    : tn("{n} monster. Drag it onto the board.", "{n} monsters. Drag one onto the board.", count);

/** @param {{search: string, count: number, hidden: boolean}} props */
export function Bestiary({ search, count, hidden }) {
  const [answer] = useApi(tablePath("/bestiary"));
  const [type, setType] = useState("");
  const [challenge, setChallenge] = useState(/** @type {number | null} */ (null));
  const [chosenSide, setSide] = useState(/** @type {string | null} */ (null));
  useBook(); // A stat block needs it, and should open at once.
  if (!answer) return null;
  const /** @type {Json[]} */ monsters = answer.models;
  const side = chosenSide || likelySide(false);
  const found = monsters
    .filter((one) => (!type || one.creature_type === type) && (challenge === null || one.challenge === challenge))
    .filter((one) => matches(search, `${one.name} ${CREATURE_TYPES[one.creature_type]}`));
  const types = optionsOf(CREATURE_TYPES);
  types.sort((a, b) => a.label.localeCompare(b.label, locale));
  const challenges = [...new Set(monsters.map((one) => one.challenge))].sort((a, b) => a - b);
  return html`<div class="bestiary-filter">
      <${Select} label=${t("Type")} value=${type} options=${[{ value: "", label: t("All") }, ...types]} onChange=${setType} />
      <${Select} label=${t("Challenge")} value=${challenge} onChange=${setChallenge}
        options=${[{ value: null, label: t("All") }, ...challenges.map((value) => ({ value, label: challengeName(value) }))]} />
      <${SideField} side=${chosenSide ?? side} onChange=${setSide} />
    </div>
    <p class="hint" role="status">
      ${found.length ? invitation(found.length) : t("Try another search.")}
    </p>
    <ul class="list">${found.map((monster) => html`<${Row} key=${monster.name} ...${{ monster, count, side, hidden }} />`)}</ul>
    <p class="hint">
      ${t("Names and numbers from the System Reference Document 5.1 by Wizards of the Coast LLC, converted from the 5e-bits database.")}
      ${Object.entries(SOURCES).map(([name, address]) => html` · <a href=${address} target="_blank" rel="noreferrer">${name}</a>`)}
    </p>`;
}

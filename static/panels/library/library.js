/** The bestiary and the GM's own models, shared by all tables, to drag onto the board. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { locale } from "../../net/boot.js";
import { eyes, send, view } from "../../net/session.js";
import { activeTool, compact, openPanel, selection } from "../../state.js";
import {
  Button,
  Empty,
  html,
  IconButton,
  Menu,
  MenuItem,
  matches,
  NumberField,
  openDialog,
  Segmented,
  Switch,
  TextField,
  useLoading,
} from "../../ui/index.js";
import { KeptAbilities } from "../abilities/library.js";
import { likelySide, ModelForm } from "../models/form.js";
import { Portrait } from "../models/portrait.js";
import { Bestiary } from "./bestiary.js";
import { beginDrag, place } from "./placing.js";
import { openRoster } from "./roster.js";
import { discard, entries, keep, refresh, rewrite, summaryOf } from "./shelf.js";

/** @import { Json } from "../../net/types.js" */
/** @import { Entry } from "./shelf.js" */

const MOST_SHOWN = 150;
const BLANK = { name: "", side: "foes", size: "medium" };

/** @type {(now: Json, set: (field: string) => (value: unknown) => void) => unknown} */
function fightingFields(now, set) {
  /** @param {number | null} points */
  const setHealth = (points) => {
    set("hp")(points);
    set("max_hp")(points);
  };
  const { ac, ...others } = now.stats ?? {};
  return html`<div class="columns">
    <${NumberField} label=${t("Hit points")} optional integer min=${1} max=${1_000_000} value=${now.hp} onInput=${setHealth} />
    <${NumberField} label=${t("Armour class")} optional integer min=${0} max=${1000} value=${ac}
      onInput=${(/** @type {number | null} */ value) => set("stats")(value === null ? others : { ...others, ac: value })} />
  </div>`;
}

/** Without an entry, makes a new one. @param {Entry} [entry] */
function editEntry(entry) {
  const model = { ...BLANK, ...entry?.fields };
  return openDialog((close) => {
    /** @param {Json} changes */
    const save = async (changes) => {
      const fields = { ...model, ...changes };
      await (entry ? rewrite({ ...entry, fields }) : keep({ sheets: [fields] }));
      close();
    };
    const title = entry ? t("Edit {name}", { name: model.name }) : t("New model");
    return html`<${ModelForm} ...${{ title, model, save, close }} more=${fightingFields} />`;
  });
}

/** For models that came without numbers, such as a scene's tokens. Each stays who it is. @param {Entry} entry */
async function lendNumbers({ fields: { name, side, pc, hidden, notes, ...numbers } }) {
  for (const model of selection.peek()) await send({ type: "edit_model", model, fields: numbers });
}

/** @param {{entry: Entry, count: number, hidden: boolean}} props */
function Row({ entry, count, hidden }) {
  const model = { ...BLANK, ...entry.fields };
  const { name } = model;
  // "Foes" is what an entry gets when nobody chose a side, so it stands for this map's monsters.
  const side = model.side === BLANK.side ? likelySide(false) : model.side;
  const squads = [{ fields: { ...model, side, hidden: hidden || Boolean(entry.fields.hidden) }, count }];
  return html`<li class="library-entry row" draggable="true" onDragStart=${(/** @type {DragEvent} */ event) => beginDrag(event, squads)}>
    <${Portrait} model=${model} />
    <span class="grow"><strong class="truncate">${name}</strong><span class="hint truncate">${summaryOf(model)}</span></span>
    <${IconButton} icon="target" label=${t("Place {name}", { name })} onClick=${() => void place([{ name, squads }])} />
    <${Menu} label=${t("More about {name}", { name })} icon="more">
      <${MenuItem} icon="edit" onClick=${() => editEntry(entry)}>${t("Edit")}<//>
      ${selection.value.length > 0 && html`<${MenuItem} icon="copy" onClick=${() => lendNumbers(entry)}>${t("Give its numbers to the selection")}<//>`}
      <${MenuItem} icon="trash" danger onClick=${() => discard(entry)}>${t("Delete")}<//>
    <//>
  </li>`;
}

/** What a table without models needs next. */
export function NoModels() {
  const isBusy = openPanel.value === "library" || activeTool.value !== "move" || view.value.map.missing_picture;
  if (isBusy || eyes.value || Object.keys(view.value.models).length) return null;
  return html`<div class="floating row wrap import-ask">
    <span class="grow">${t("Nobody is on this map yet.")}</span>
    <${Button} small icon="library" onClick=${() => (openPanel.value = "library")}>${t("Add models")}<//>
  </div>`;
}

/** @param {{search: string, count: number, hidden: boolean}} props */
function OwnModels({ search, count, hidden }) {
  if (!entries.value?.length) {
    return html`<${Empty} icon="library" title=${t("Your library is empty")} text=${t("Models that you keep here can be dragged onto any table.")} />`;
  }
  const nameOf = (/** @type {Entry} */ entry) => entry.fields.name ?? "";
  const found = entries.value.filter((entry) => matches(search, nameOf(entry)));
  found.sort((a, b) => nameOf(a).localeCompare(nameOf(b), locale));
  return html`<p class="hint">${found.length && found.length <= MOST_SHOWN ? t("Drag a model onto the board.") : t("Try another search.")}</p>
    <ul class="list">${found.slice(0, MOST_SHOWN).map((entry) => html`<${Row} key=${entry.id} ...${{ entry, count, hidden }} />`)}</ul>`;
}

/** @type {Record<string, Function>} */
const SHELVES = { bestiary: Bestiary, own: OwnModels, abilities: KeptAbilities };

export function Library() {
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  const [chosen, choose] = useState("");
  // Lengths come in the table's unit, which can change.
  const { map, rules } = view.value;
  const scale = JSON.stringify([map.surface, rules.square, rules.budget, rules.usual_speed]);
  useLoading(refresh, [scale]);
  if (!entries.value) return null;
  const shelf = chosen || (entries.value.length ? "own" : "bestiary");
  const shelves = [
    { value: "bestiary", label: t("Bestiary") },
    { value: "own", label: t("Your own") },
    { value: "abilities", label: t("Abilities") },
  ];
  // A phone's panel is low, so the results get the room of whatever a search does not need.
  const isTight = compact.value && search !== "";
  const placesModels = shelf !== "abilities";
  const hiding =
    placesModels && html`<${Switch} label=${t("Hide from the players")} checked=${hidden} onChange=${setHidden} />`;
  return html`<div class="row wrap" hidden=${isTight}>
      <${Button} small icon="list" onClick=${() => void openRoster()}>${t("Import a roster")}<//>
      <${Button} small icon="plus" onClick=${() => void editEntry()}>${t("New model")}<//>
    </div>
    <${Segmented} label=${t("Library")} value=${shelf} options=${shelves} onChange=${choose} />
    <div class="row library-filter">
      <${TextField} label=${t("Search")} type="search" value=${search} onInput=${setSearch} />
      ${placesModels && html`<${NumberField} label=${t("How many")} integer min=${1} max=${100} value=${count} onInput=${setCount} />`}
    </div>
    ${!isTight && hiding}
    <${SHELVES[shelf]} key=${scale} ...${{ search, count, hidden }} />
    ${isTight && hiding}`;
}

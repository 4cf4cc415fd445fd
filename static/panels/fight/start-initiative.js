import { modelsOf } from "../../board/bases.js";
import { formatList, t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Button, html, IconButton, NumberField, Select } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { draft, places, revise } from "./draft.js";
import { moved } from "./places.js";

/** @import { Place } from "./turns.js" */

const GROUPINGS = [
  { value: "each", label: t("A turn for each model") },
  { value: "kind", label: t("Monsters of one name share a turn") },
  { value: "side", label: t("Each side's monsters share a turn") },
];

/** The server rolls what is missing, sorts, and breaks ties. @param {Place[]} unsorted */
async function roll(unsorted) {
  const ruling = await send({ type: "roll_initiative", places: unsorted });
  if (ruling?.legal) revise({ places: ruling.places, sorted: true });
  return ruling?.legal;
}

/** Leaves alone an order that has been sorted, since the GM may have settled its ties by hand. */
export async function rollMissing() {
  return (draft.value.sorted && places.value.every(({ initiative }) => initiative !== null)) || roll(places.value);
}

export function InitiativeStep() {
  const order = places.value;
  const isRolled = order.every(({ initiative }) => initiative !== null);
  const again = isRolled && draft.value.sorted;
  return html`<${Select} label=${t("Groups")} hideLabel value=${draft.value.grouping} options=${GROUPINGS}
      onChange=${(/** @type {any} */ grouping) => revise({ grouping, places: order.filter(({ models }) => modelsOf(models)[0].pc) })} />
    <${Button} icon="dice" onClick=${() => roll(again ? order.map((place) => ({ ...place, initiative: null })) : order)}>
      ${again ? t("Roll again") : isRolled ? t("Sort") : t("Roll initiative")}
    <//>
    <p class="hint">${t("Type in any totals from real dice; the rest are rolled. Ties go to higher Dexterity.")}</p>
    <ol class="list initiative-list">
      ${order.map((place, index) => html`<${Row} key=${place.models[0]} ...${{ place, index }} />`)}
    </ol>`;
}

/** @param {{place: Place, index: number}} props */
function Row({ place, index }) {
  const order = places.value;
  const models = modelsOf(place.models);
  const names = formatList(models.map((model) => model.name));
  const isTied =
    place.initiative !== null && order.some((other) => other !== place && other.initiative === place.initiative);
  const type = (/** @type {number | null} */ initiative) =>
    revise({ places: order.with(index, { ...place, initiative }), sorted: false });
  return html`<li>
    <${Portrait} model=${models[0]} />
    <span class="grow">${names}${isTied && html`<span class="hint">${t("Tied")}</span>`}</span>
    <${NumberField} label=${t("Initiative of {name}", { name: names })} hideLabel optional min=${-1000} max=${1000}
      value=${place.initiative} onInput=${type} />
    <${IconButton} small icon="up" label=${t("Earlier")} disabled=${index === 0 || !draft.value.sorted}
      onClick=${() => revise({ places: moved(order, index, -1) })} />
  </li>`;
}

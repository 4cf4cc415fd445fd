/** The GM's library of abilities, which all tables share, and the bestiary's spells. */

import { useState } from "preact/hooks";
import { modelsOf } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { send } from "../../net/session.js";
import { selection } from "../../state.js";
import { Dialog, html, IconButton, matches, openDialog, TextField, toast, useApi } from "../../ui/index.js";
import { describeAbility } from "./describe.js";

/** @import { Json } from "../../net/types.js" */
/** @typedef {{id?: string, ability: Json}} Entry */

const PATH = "/library/abilities";

/** It takes the place of any other of its name. @param {Json} ability */
export async function keepAbility(ability) {
  await api.post(tablePath(PATH), { ability });
  toast(t("{name} is in the library.", { name: ability.name }), { kind: "done" });
}

/** @returns {Promise<Json | undefined>} */
export const pickAbility = () => openDialog((close) => html`<${Picker} close=${close} />`);

/** @param {{close: (ability?: Json) => void}} props */
function Picker({ close }) {
  const [search, setSearch] = useState("");
  return html`<${Dialog} title=${t("From the library")} onClose=${close}>
    <p class="hint">${t("Open an ability on a sheet to keep it here.")} ${t("The spells of the SRD 5.1 follow your own.")}</p>
    <${TextField} label=${t("Search")} type="search" value=${search} onInput=${setSearch} />
    <${Shelf} search=${search} pick=${close} />
  <//>`;
}

/** It takes the place of any other of its name on their sheets. @param {any} ability */
async function giveToSelection(ability) {
  const models = modelsOf(selection.peek());
  if (!models.length) toast(t("Select a model, then pick an ability to put it on its sheet."));
  for (const { id, name, abilities = [] } of models) {
    const fields = { abilities: [...abilities.filter((one) => one.name !== ability.name), ability] };
    if ((await send({ type: "edit_sheet", model: id, fields }))?.legal)
      toast(t("{ability} is on the sheet of {name}.", { ability: ability.name, name }), { kind: "done" });
  }
}

/** The shelf in the Library panel. @param {{search: string}} props */
export function KeptAbilities({ search }) {
  return html`<p class="hint">${t("Select a model, then pick an ability to put it on its sheet.")} ${t("The spells of the SRD 5.1 follow your own.")}</p>
    <${Shelf} search=${search} pick=${giveToSelection} />`;
}

/** @param {{search: string, pick: (ability: Json) => unknown}} props */
function Shelf({ search, pick }) {
  const [answer, reload] = useApi(tablePath(PATH));
  const [spells] = useApi(tablePath("/bestiary/spells"));
  const /** @type {Entry[]} */ entries = [
      ...(answer?.abilities ?? []),
      ...(spells?.abilities ?? []).map((/** @type {Json} */ ability) => ({ ability })),
    ];
  const found = entries.filter(({ ability }) => matches(search, ability.name));
  /** @param {Entry} entry */
  const nameOf = ({ id, ability: { name } }) =>
    !id && spells?.in_part.includes(name) ? t("{name} (in part)", { name }) : name;
  /** @param {Entry} entry */
  const discard = async ({ id, ability }) => {
    await api.delete(tablePath(`${PATH}/${id}`));
    const action = { label: t("Undo"), run: () => keepAbility(ability).then(reload) };
    toast(t("{name} has left the library.", { name: ability.name }), { action });
    await reload();
  };
  return html`<ul class="list">
    ${found.map(
      (entry) => html`<li key=${entry.id ?? entry.ability.name} class="row">
        <button type="button" class="ability-row grow" onClick=${() => pick(entry.ability)}>
          <strong class="truncate">${nameOf(entry)}</strong><span class="hint">${describeAbility(entry.ability)}</span>
        </button>
        ${entry.id && html`<${IconButton} icon="trash" label=${t("Delete")} onClick=${() => discard(entry)} />`}
      </li>`,
    )}
  </ul>`;
}

/** The kinds of terrain that the GM defines, such as lava or fog. */

import { TerrainSwatch } from "../../board/terrain/swatch.js";
import { t } from "../../i18n.js";
import { randomId, view } from "../../net/session.js";
import {
  Button,
  Dialog,
  html,
  IconButton,
  NumberField,
  openDialog,
  Switch,
  TextField,
  useRecord,
} from "../../ui/index.js";
import { HazardFields } from "./hazard-fields.js";
import { comingRules, setRules } from "./set-rules.js";

/**
 * @typedef {{id: string, name: string, colour: string, penalty: number, impassable: boolean, blocks_sight: boolean,
 *   hazard: import("./hazard-fields.js").Hazard | null}} Kind
 */

/** @returns {Kind[]} */
const ownKinds = () => comingRules().terrain_kinds;

/** @param {{initial: Kind, close: () => void}} props */
function KindDialog({ initial, close }) {
  const [kind, set] = useRecord(initial);
  const save = async () => {
    const kinds = new Map(ownKinds().map((each) => [each.id, each])).set(kind.id, kind);
    if (await setRules({ terrain_kinds: [...kinds.values()] })) close();
  };
  return html`<${Dialog} title=${t("Kind of terrain")} onClose=${close} onSubmit=${save}>
    <div class="columns">
      <${TextField} label=${t("Name")} required maxlength="120" autofocus value=${kind.name} onInput=${set("name")} />
      <${TextField} label=${t("Colour")} type="color" value=${kind.colour} onInput=${set("colour")} />
    </div>
    <${NumberField} label=${t("Penalty")} hint=${t("The extra cost of each square.")} min=${0} max=${100}
      value=${kind.penalty} onInput=${set("penalty")} />
    <${Switch} label=${t("Impassable")} checked=${kind.impassable} onChange=${set("impassable")} />
    <${Switch} label=${t("Blocks sight")} checked=${kind.blocks_sight} onChange=${set("blocks_sight")} />
    <${HazardFields} hazard=${kind.hazard} onChange=${set("hazard")} />
  <//>`;
}

/** @param {Kind} kind */
const edit = (kind) => openDialog((close) => html`<${KindDialog} initial=${kind} close=${close} />`);

export function TerrainKinds() {
  const add = () =>
    edit({
      id: randomId(),
      name: "",
      colour: "#d9531e",
      penalty: 1,
      impassable: false,
      blocks_sight: false,
      hazard: null,
    });
  /** @param {Kind} kind */
  const row = (kind) => {
    const painted = view.value.map.terrain.some((area) => area.kind === kind.id);
    return html`<li key=${kind.id} class="row">
      <${TerrainSwatch} kind=${kind.id} colour=${kind.colour} />
      <span class="grow truncate">${kind.name || kind.id}</span>
      <${IconButton} small icon="edit" label=${t("Edit")} onClick=${() => edit(kind)} />
      <${IconButton} small icon="trash" label=${t("Delete")} why=${painted ? t("Erase it from the map first.") : undefined}
        onClick=${() => setRules({ terrain_kinds: ownKinds().filter(({ id }) => id !== kind.id) })} />
    </li>`;
  };
  return html`<p class="hint">${t("Define lava, fog or a pit here, and paint it with the terrain tool.")}</p>
    <ul class="list">${ownKinds().map(row)}</ul>
    <div class="row"><${Button} icon="plus" onClick=${add}>${t("Add a kind of terrain")}<//></div>`;
}

export const openTerrainKinds = () =>
  openDialog((close) => html`<${Dialog} title=${t("Kinds of terrain")} onClose=${close}><${TerrainKinds} /><//>`);

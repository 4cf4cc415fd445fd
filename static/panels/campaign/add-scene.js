/** Adding a scene. A lone table becomes a campaign with its second. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { view } from "../../net/session.js";
import { Button, Dialog, FileButton, html, openDialog, Select, Switch } from "../../ui/index.js";
import { BlankTable } from "../importing/blank-table.js";
import { reportAndOpen, withPicture } from "../importing/report.js";
import { transfer } from "../importing/transfer.js";
import { agreesToJoin } from "./keeping.js";
import { campaign, campaignPath } from "./state.js";

/** @import { Json } from "../../net/types.js" */

export function openAddScene() {
  return openDialog(
    (close) => html`<${Dialog} title=${t("Add a scene")} onClose=${close}>
      <p class="muted">
        ${
          campaign.value
            ? t("The players do not see a scene until one of their characters is in it.")
            : t("This table becomes a campaign. Its scenes share the players, the characters and the house rules.")
        }
      </p>
      <${Button} class="import-use" icon="plus" onClick=${addBlank}>${t("A blank map")}<//>
      <${Button} class="import-use" icon="map" onClick=${addReadyMap}>${t("A ready map")}<//>
      <${FileButton} class="import-use" icon="upload" onFile=${addFile}>${t("A map from a file")}<//>
      <${Button} class="import-use" icon="home" onClick=${addTable}>${t("One of your tables")}<//>
    <//>`,
  );
}

/** Makes a table a scene beside this one, and opens it. @param {string} table @param {string} [task] */
async function adopt(table, task = "") {
  const name = view.peek().name || t("Untitled campaign");
  await (campaign.peek()
    ? api.post(campaignPath("/scenes"), { table })
    : api.post("/campaigns", { name, tables: [boot.table, table] }));
  location.assign(`/gm/${table}${task}`);
}

function addBlank() {
  const onMade = (/** @type {string} */ table) => adopt(table, "#edit");
  return openDialog((close) => html`<${BlankTable} beside=${view.peek()} ...${{ onMade, close }} />`);
}

async function addReadyMap() {
  const /** @type {{maps: Json[]}} */ { maps } = await api.get("/maps");
  return openDialog((close) => {
    const [map, setMap] = useState(maps.find(({ preset }) => preset === view.peek().rules.preset) ?? maps[0]);
    const [characters, setCharacters] = useState(false);
    const add = async () => adopt((await api.post(`/maps/${map.id}/tables`, { characters })).id);
    const isForOtherRules = map.preset !== view.value.rules.preset;
    return html`<${Dialog} title=${t("A ready map")} submit=${t("Add")} onClose=${close} onSubmit=${add}>
      <${Select} label=${t("Map")} hint=${map.description} value=${map.id} options=${maps.map(optionOf)}
        onChange=${(/** @type {string} */ chosen) => setMap(maps.find(({ id }) => id === chosen) ?? map)} />
      ${isForOtherRules && html`<p class="notice warn">${t("It was made for other rules, and will be played by this table's.")}</p>`}
      <${Switch} label=${t("With its own characters")} checked=${characters} onChange=${setCharacters} />
    <//>`;
  });
}

/** A Foundry scene with several levels becomes as many scenes. @param {File} file @param {File} [picture] */
export async function addFile(file, picture) {
  const made = await transfer("/tables", file, {}, { beside: boot.table, preset: view.peek().rules.preset });
  if (!made) return;
  const report = await withPicture(made, made.id, picture);
  // The campaign's rules hold, so the report has no game to ask for.
  await reportAndOpen({ ...report, kind: undefined }, t("Open the scene"));
}

async function addTable() {
  const /** @type {{tables: Json[]}} */ { tables } = await api.get("/tables");
  const free = tables.filter((table) => table.id !== boot.table && !(table.campaign || table.damaged || table.solo));
  return openDialog((close) => {
    const [table, setTable] = useState(free[0]?.id);
    const add = async () => {
      const id = campaign.peek()?.id;
      if (await agreesToJoin(id ? [table] : [boot.table, table], id)) await adopt(table);
    };
    return html`<${Dialog} title=${t("One of your tables")} submit=${t("Add")} onClose=${close} onSubmit=${table && add}>
      ${
        table
          ? html`<${Select} label=${t("Table")} value=${table} options=${free.map(optionOf)} onChange=${setTable} />`
          : html`<p>${t("You have no other table that could become a scene.")}</p>`
      }
    <//>`;
  });
}

/** @param {Json} table */
const optionOf = ({ id, name }) => ({ value: id, label: name || t("Untitled table") });

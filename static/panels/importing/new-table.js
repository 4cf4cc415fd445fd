/** The lobby's ways to a table of one's own: from a file, or blank. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n.js";
import { Button, FileButton, html, Icon, openDialog } from "../../ui/index.js";
import { BlankTable } from "./blank-table.js";
import { importGame } from "./game.js";
import { reportAndOpen, withPicture } from "./report.js";
import { acceptDrops, mapAndPicture, newTablePath, transfer } from "./transfer.js";

/** @param {File[]} files @param {() => unknown} reload */
async function importTable(files, reload) {
  const { file, picture } = mapAndPicture(files);
  const made = await transfer(newTablePath(file), file, {}, { preset: importGame.peek() });
  const report = made && (await withPicture(made, made.id, picture));
  reload();
  if (report) await reportAndOpen(report);
}

function openBlankTable() {
  const onMade = (/** @type {string} */ table) => location.assign(`/gm/${table}#edit`);
  return openDialog((close) => html`<${BlankTable} ...${{ onMade, close }} />`);
}

/** @param {{reload: () => unknown}} props */
export function NewTable({ reload }) {
  useLayoutEffect(() => acceptDrops(t("Drop it to make a table"), (files) => importTable(files, reload)), []);
  return html`<div class="drop-zone">
    <${Icon} name="upload" size=${30} />
    <div class="grow">
      <strong>${t("Drop a map anywhere on this page")}</strong>
      <p class="muted">${t("Universal VTT, a Foundry scene, a One Page Dungeon, a picture, an encounter or a backup.")}</p>
    </div>
    <div class="row wrap">
      <${FileButton} icon="upload" onFile=${(/** @type {File} */ file) => importTable([file], reload)}>${t("Choose a file")}<//>
      <${Button} icon="plus" onClick=${openBlankTable}>${t("Blank table")}<//>
    </div>
  </div>`;
}

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { download } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { Button, Dialog, html, Meter, openDialog } from "../../ui/index.js";

const EXPORTS = [
  {
    path: "backup",
    ending: ".refrega.zip",
    title: t("Backup"),
    text: t("One file with the pictures and the whole history. Drop it on the lobby of any Refrega to carry on."),
    roles: ["gm"],
  },
  {
    path: "export",
    ending: ".json",
    title: t("Encounter file"),
    text: t("The map, the models and the fight as it stands, without pictures."),
    roles: ["gm"],
  },
  {
    path: "log.txt",
    ending: ".txt",
    title: t("Log"),
    text: t("The story so far, as plain text."),
    roles: ["gm", "player"],
  },
  {
    path: "databook.csv",
    ending: ".csv",
    title: t("Databook"),
    text: t("Every model's numbers, for a spreadsheet."),
    roles: ["gm", "player"],
  },
];

/** @param {{table: {id: string, name: string}, file: (typeof EXPORTS)[number]}} props */
function Export({ table, file: { path, ending, title, text } }) {
  const [share, setShare] = useState(0);
  const save = () =>
    download(`/tables/${table.id}/${path}`, (table.name || "refrega") + ending, setShare).finally(() => setShare(0));
  return html`<li>
    <span class="grow">
      <strong>${title}</strong><span class="hint">${text}</span>
      ${share > 0 && html`<${Meter} label=${title} value=${share} max=${1} />`}
    </span>
    <${Button} icon="download" aria-label=${t("Download: {title}", { title })} onClick=${save} />
  </li>`;
}

/** @param {{id: string, name: string}} table */
export function openExports(table) {
  const files = EXPORTS.filter(({ roles }) => roles.includes(boot.role));
  return openDialog(
    (close) => html`<${Dialog} title=${t("Export")} onClose=${close}>
      <ul class="list">${files.map((file) => html`<${Export} table=${table} file=${file} />`)}</ul>
    <//>`,
  );
}

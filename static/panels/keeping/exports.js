import { t } from "../../i18n.js";
import { download } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { Button, Dialog, html, openDialog } from "../../ui/index.js";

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

/** @param {{id: string, name: string}} table */
export function openExports({ id, name }) {
  return openDialog(
    (close) => html`<${Dialog} title=${t("Export")} onClose=${close}>
      <ul class="list">
        ${EXPORTS.filter(({ roles }) => roles.includes(boot.role)).map(
          ({ path, ending, title, text }) => html`<li>
            <span class="grow"><strong>${title}</strong><span class="hint">${text}</span></span>
            <${Button} icon="download" aria-label=${t("Download: {title}", { title })}
              onClick=${() => download(`/tables/${id}/${path}`, (name || "refrega") + ending)} />
          </li>`,
        )}
      </ul>
    <//>`,
  );
}

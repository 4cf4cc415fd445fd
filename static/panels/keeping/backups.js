/** The copies that the server makes by itself. They are there even when the table is damaged. */

import { formatDate, t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { Button, Dialog, Empty, html, openDialog, useApi } from "../../ui/index.js";

/** @param {string} tableId */
export const restoreScene = (tableId) =>
  openBackups(
    tableId,
    t("The backup takes the place of the damaged scene. Characters who have left it since stay where they are."),
  );

/** @param {string} tableId */
export function openBackups(tableId, hint = t("A backup is restored as a new table. This one stays as it is.")) {
  const path = `/tables/${tableId}/backups`;
  const enter = (/** @type {{id: string}} */ table) => location.assign(`/gm/${table.id}`);
  return openDialog((close) => html`<${Backups} path=${path} hint=${hint} onRestored=${enter} close=${close} />`);
}

/** @param {{path: string, hint: string, onRestored: (answer: any) => unknown, close: () => void}} props */
export function Backups({ path, hint, onRestored, close }) {
  const [answer] = useApi(path);
  /** @param {string} backup */
  const restore = async (backup) => onRestored(await api.post(`${path}/${backup}/restore`));
  /** @param {{id: string, time: number}} backup */
  const Row = ({ id, time }) => html`<li key=${id}>
    <span class="grow">${formatDate(time)}</span>
    <${Button} small onClick=${() => restore(id)}>${t("Restore")}<//>
  </li>`;
  return html`<${Dialog} title=${t("Automatic backups")} onClose=${close}>
    ${
      answer?.backups.length === 0
        ? html`<${Empty} icon="history" title=${t("No backups yet")} text=${t("Refrega makes them while you play.")} />`
        : html`<p class="muted">${hint}</p>
            <ul class="list">${answer?.backups.map(Row)}</ul>`
    }
  <//>`;
}

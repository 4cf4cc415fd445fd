/** What the lobby and the table both do with a whole campaign. */

import { t } from "../../i18n.js";
import { api, download } from "../../net/api.js";
import { askText, Dialog, html, openDialog } from "../../ui/index.js";
import { Warnings } from "../importing/report.js";

/** @typedef {{id: string, name: string}} Named */

/** @param {Named} campaign */
export async function renameCampaign({ id, name: value }) {
  const name = await askText({ title: t("Rename the campaign"), label: t("Name"), value, maxLength: 120 });
  if (name) await api.patch(`/campaigns/${id}`, { name });
}

/** @param {Named} campaign */
export const downloadBackup = ({ id, name }) => download(`/campaigns/${id}/backup`, `${name || "refrega"}.refrega.zip`);

/** Whether the GM agrees to what would change at tables that become scenes. @type {(tables: string[], campaign?: string) => Promise<boolean>} */
export async function agreesToJoin(tables, campaign) {
  const { warnings } = await api.post("/campaigns/preview", { tables, campaign });
  if (!warnings.length) return true;
  const agreed = await openDialog(
    (
      close,
    ) => html`<${Dialog} title=${t("What this will change")} submit=${t("Go ahead")} onClose=${close} onSubmit=${() => close(true)}>
      <${Warnings} warnings=${warnings} label=${t("What this will change")} />
    <//>`,
  );
  return agreed === true;
}

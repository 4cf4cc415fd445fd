/** Putting a table or a campaign away, bringing it back, and deleting it. */

import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { Button, confirmDialog, html, MenuItem, toast } from "../../ui/index.js";

/** @typedef {{item: {path: string, name: string, archived: boolean, damaged?: unknown}, reload: () => Promise<void>}} Props */

/** @param {Props} props @param {boolean} archived */
async function setArchived({ item, reload }, archived) {
  await api.patch(item.path, { archived });
  await reload();
  const action = { label: t("Undo"), run: () => setArchived({ item, reload }, false) };
  if (archived) toast(t("“{name}” is archived.", { name: item.name }), { action });
}

/** @param {Props} props */
async function remove({ item: { path, name }, reload }) {
  const title = t("Delete “{name}”?", { name });
  const text = t("Its file moves to the folder “trash” inside Refrega's data folder.");
  if (await confirmDialog({ title, text, submit: t("Delete"), danger: true })) await api.delete(path).then(reload);
}

/** @param {Props} props */
export const RestoreButton = (props) =>
  html`<${Button} small onClick=${() => setArchived(props, false)}>${t("Restore")}<//>`;

/** Only what is archived or damaged can be deleted. @param {Props} props */
export const ArchiveItem = (props) =>
  props.item.archived || props.item.damaged
    ? html`<${MenuItem} icon="trash" danger onClick=${() => remove(props)}>${t("Delete")}<//>`
    : html`<${MenuItem} icon="archive" onClick=${() => setArchived(props, true)}>${t("Archive")}<//>`;

/** What the server found damaged in the data folder, and how to put it right. A damaged table says so on its card. */

import { useEffect } from "preact/hooks";
import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { Backups } from "../../panels/keeping/backups.js";
import { Button, confirmDialog, html, Icon, openDialog, toast, useApi } from "../../ui/index.js";

/** @import { Saved } from "./saved-tables.js" */

/** @param {{tables: Saved[], reload: () => Promise<void>}} props */
export function Damage({ tables, reload }) {
  const [damage, recheck] = useApi("/damage");
  // The list of tables comes before the largest files have been checked.
  useEffect(() => {
    if (tables.some(({ id, damaged }) => !damaged && damage?.tables.includes(id))) reload();
  }, [damage]);
  const withLostPictures = tables.filter(({ id, archived }) => !archived && damage?.pictures.includes(id));
  if (!damage?.library && !withLostPictures.length) return null;
  return html`<div class="stack">
    ${damage.library && html`<${DamagedLibrary} reason=${damage.library} recheck=${recheck} />`}
    ${withLostPictures.map(
      ({ id, name }) => html`<${Notice} key=${id}
        title=${t("A picture of “{name}” is damaged", { name: name || t("Untitled table") })}
        text=${t("There is no sound copy of it. Upload the same file again to mend it.")}>
        <${Button} small href="/gm/${id}">${t("Open the table")}<//>
      <//>`,
    )}
  </div>`;
}

/** @param {{reason: string, recheck: () => Promise<void>}} props */
function DamagedLibrary({ reason, recheck }) {
  const hint = t("The damaged file moves to the folder “trash” inside Refrega's data folder.");
  const restore = () =>
    openDialog((close) => {
      const done = async () => {
        close();
        toast(t("The library is restored."), { kind: "done" });
        await recheck();
      };
      return html`<${Backups} path="/library/backups" hint=${hint} onRestored=${done} close=${close} />`;
    });
  const empty = t("Start an empty library");
  const reset = async () => {
    if (await confirmDialog({ title: empty, text: hint, submit: empty, danger: true }))
      await api.post("/library/reset").then(recheck);
  };
  return html`<${Notice} title=${t("Your library of models and house rules cannot be opened")} text=${reason}>
    <${Button} small icon="history" onClick=${restore}>${t("Restore from a backup")}<//>
    <${Button} small onClick=${reset}>${empty}<//>
  <//>`;
}

/** @param {{title: string, text: string, children?: unknown}} props */
function Notice({ title, text, children }) {
  return html`<div class="damage lobby-card row wrap" role="alert">
    <${Icon} name="warning" size=${24} />
    <div class="grow stack tight"><strong>${title}</strong><p class="hint">${text}</p></div>
    <div class="row wrap">${children}</div>
  </div>`;
}

/** Named moments of a table, to go back to. */

import { useRef, useState } from "preact/hooks";
import { formatDate, t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import {
  attempt,
  Button,
  Dialog,
  Empty,
  html,
  Menu,
  MenuItem,
  openDialog,
  TextField,
  toast,
  useApi,
} from "../../ui/index.js";

/** @typedef {{id: number, name: string, seq: number, time: number}} Checkpoint */

export const openCheckpoints = () => openDialog((close) => html`<${Checkpoints} close=${close} />`);

/** Opens a copy of this page's table as it stood after a command. @param {number} seq @param {string} name */
export async function resumeFrom(seq, name) {
  const { id } = await api.post(tablePath("/duplicate"), { seq, name });
  location.assign(`/gm/${id}`);
}

/** @param {{close: () => void}} props */
function Checkpoints({ close }) {
  const [answer, reload] = useApi(tablePath("/checkpoints"));
  const [name, setName] = useState("");
  const saving = useRef(false);

  /** @param {Event} event */
  const add = async (event) => {
    event.preventDefault();
    if (saving.current) return;
    saving.current = true;
    await attempt(async () => {
      await api.post(tablePath("/checkpoints"), { name: name.trim() });
      setName("");
      await reload();
    });
    saving.current = false;
  };
  /** @param {Checkpoint} checkpoint */
  const restore = async ({ id, name }) => {
    await api.post(tablePath(`/checkpoints/${id}/restore`));
    close();
    toast(t("The table is back at “{name}”. Undo reverses this.", { name }), { kind: "done" });
  };
  /** @param {Checkpoint} checkpoint */
  const Row = (checkpoint) => html`<li key=${checkpoint.id}>
    <span class="grow"><strong>${checkpoint.name}</strong><span class="hint">${formatDate(checkpoint.time)}</span></span>
    <${Button} small onClick=${() => restore(checkpoint)}>${t("Go back here")}<//>
    <${Menu} label=${t("More for {name}", { name: checkpoint.name })}>
      <${MenuItem} icon="copy" onClick=${() => resumeFrom(checkpoint.seq, checkpoint.name)}>${t("Resume as a new table")}<//>
      <${MenuItem} icon="trash" danger onClick=${() => api.delete(tablePath(`/checkpoints/${checkpoint.id}`)).then(reload)}>
        ${t("Delete")}
      <//>
    <//>
  </li>`;
  return html`<${Dialog} title=${t("Checkpoints")} onClose=${close}>
    <form class="row" onSubmit=${add}>
      <${TextField} hideLabel label=${t("Name this moment")} placeholder=${t("Name this moment")} value=${name}
        onInput=${setName} required pattern=${".*\\S.*"} maxlength="120" autofocus />
      <${Button} type="submit" kind="primary" icon="flag">${t("Save")}<//>
    </form>
    ${
      answer?.checkpoints.length === 0
        ? html`<${Empty} icon="flag" title=${t("No checkpoints yet")}
            text=${t("Every move is saved anyway. A checkpoint names a moment that you may want to go back to.")} />`
        : html`<ul class="list">${answer?.checkpoints.map(Row)}</ul>`
    }
  <//>`;
}

/** The encounter's name, the description that everybody reads, and the GM's own notes. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { isGm, send, view } from "../../net/session.js";
import { Dialog, html, openDialog, TextField } from "../../ui/index.js";

export function openAbout() {
  return openDialog((close) =>
    isGm
      ? html`<${AboutForm} close=${close} />`
      : html`<${Dialog} title=${view.value.name} onClose=${close}><p class="prose">${view.value.description}</p><//>`,
  );
}

/** @param {{close: () => void}} props */
function AboutForm({ close }) {
  const saved = view.peek();
  const [name, setName] = useState(saved.name);
  const [description, setDescription] = useState(saved.description);
  const [notes, setNotes] = useState(saved.notes);
  const save = async () => {
    if (name.trim() !== saved.name) await api.patch(tablePath(), { name: name.trim() });
    const unchanged = description === saved.description && notes === saved.notes;
    if (unchanged || (await send({ type: "describe", description, notes }))?.legal) close();
  };
  return html`<${Dialog} title=${t("Name and notes")} onClose=${close} onSubmit=${save}>
    <${TextField} label=${t("Name")} value=${name} onInput=${setName} required maxlength="120" />
    <${TextField} label=${t("Description, for the players")} multiline rows="3" maxlength="4000" value=${description}
      onInput=${setDescription} />
    <${TextField} label=${t("Notes, for your eyes only")} multiline rows="7" maxlength="4000" value=${notes} onInput=${setNotes} />
  <//>`;
}

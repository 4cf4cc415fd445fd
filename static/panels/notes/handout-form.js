/** The GM writes a handout, and gives it a picture. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { upload } from "../../net/api.js";
import { send } from "../../net/session.js";
import { Button, Dialog, FileButton, html, openDialog, TextField, toast } from "../../ui/index.js";
import { pictureOf } from "./handouts.js";

/** @import { HandoutView } from "../../net/types.js" */

/** Without a handout, it makes a new one. @param {HandoutView} [handout] */
export function editHandout(handout) {
  return openDialog((close) => {
    const [title, setTitle] = useState(handout?.title ?? "");
    const [text, setText] = useState(handout?.text ?? "");
    // The hash of a new picture; null once the old one is removed.
    const [picture, setPicture] = useState(/** @type {string | null | undefined} */ (undefined));
    const [isUploading, setUploading] = useState(false);
    const address = picture ? `/pictures/${picture}` : picture === undefined && handout?.picture && pictureOf(handout);
    /** @param {File} file */
    const take = async (file) => {
      setUploading(true);
      setPicture((await upload("/pictures", { use: "handout", file }).finally(() => setUploading(false))).hash);
    };
    const save = async () => {
      if (isUploading) return toast(t("The picture is still on its way."));
      const fields = { title: title.trim(), text, picture, remove_picture: picture === null };
      if ((await send({ type: "set_handout", handout: handout?.id, ...fields }))?.legal) close();
    };
    return html`<${Dialog} title=${handout ? t("Edit the handout") : t("New handout")} onClose=${close} onSubmit=${save}>
      <${TextField} label=${t("Title")} name="title" value=${title} onInput=${setTitle} maxlength="120" autofocus />
      <${TextField} label=${t("Text")} multiline rows="6" maxlength="20000" value=${text} onInput=${setText} />
      <div class="row wrap">
        ${address && html`<img class="handout-thumbnail" src=${address} alt=${t("Picture")} />`}
        <${FileButton} icon="image" accept="image/*" aria-busy=${isUploading} onFile=${take}>${t("Choose a picture")}<//>
        ${address && html`<${Button} kind="quiet" onClick=${() => setPicture(null)}>${t("Remove")}<//>`}
      </div>
      ${!handout && html`<p class="hint">${t("Nobody else sees it until you show it.")}</p>`}
    <//>`;
  });
}

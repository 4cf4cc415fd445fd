/** The GM writes a pin. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { Dialog, html, openDialog, Switch, TextField } from "../../ui/index.js";

/** @import { Pin } from "../../net/types.js" */

/** A pin without an id is a new one. @param {Partial<Pin>} pin */
export function editPin(pin) {
  return openDialog((close) => {
    const [title, setTitle] = useState(pin.title ?? "");
    const [text, setText] = useState(pin.text ?? "");
    const [shown, setShown] = useState(pin.shown ?? false);
    const save = async () => {
      const which = pin.id ? { pin: pin.id } : { at: pin.at };
      if ((await send({ type: "set_pin", ...which, title: title.trim(), text, shown }))?.legal) close();
    };
    const hint = view.value.rules.fog ? t("They see it once they have explored its spot.") : undefined;
    return html`<${Dialog} title=${pin.id ? t("Edit the pin") : t("New pin")} onClose=${close} onSubmit=${save}>
      <${TextField} label=${t("Title")} value=${title} onInput=${setTitle} maxlength="120" autofocus />
      <${TextField} label=${t("Text")} multiline rows="6" maxlength="4000" value=${text} onInput=${setText} />
      <${Switch} label=${t("Show to the players")} hint=${hint} checked=${shown} onChange=${setShown} />
    <//>`;
  });
}

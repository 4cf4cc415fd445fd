/** The QR code with which somebody goes on from another device. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { isGm } from "../../net/session.js";
import { attempt, Button, Dialog, html, openDialog } from "../../ui/index.js";
import { CopyField } from "./copy-field.js";

/** @import { Json, Seat } from "../../net/types.js" */

/** For the reader's own place. The GM may name a player's seat instead, whose phone has died. @param {Seat} [seat] */
export function openPass(seat) {
  return openDialog((close) => html`<${PassDialog} seat=${seat} close=${close} />`);
}

/** @param {Seat | undefined} seat */
function whatItDoes(seat) {
  if (seat)
    return t("{name} scans this to get their seat back. Their old device is then shut out.", { name: seat.name });
  return isGm
    ? t("Whoever scans this becomes the GM of all your tables. Show it to nobody else.")
    : t("Scan this with your other device. You keep your seat, your characters and your whispers.");
}

/** @param {{seat?: Seat, close: () => void}} props */
function PassDialog({ seat, close }) {
  const [pass, setPass] = useState(/** @type {Json | null} */ (null));
  const renew = async () => setPass((await attempt(() => api.post(tablePath("/passes"), { seat: seat?.id }))) ?? null);
  useEffect(() => void renew(), []);
  return html`<${Dialog} title=${t("Go on from another device")} onClose=${close}>
    <p>${whatItDoes(seat)}</p>
    ${
      pass &&
      html`<img class="pass-code" src="data:image/svg+xml,${encodeURIComponent(pass.qr)}" width="200" height="200"
          alt=${t("QR code of the link for the other device")} />
        <${CopyField} label=${t("Or open this link there")} value=${pass.url}
          hint=${t("It works once, within {minutes} minutes.", { minutes: pass.seconds / 60 })} />`
    }
    <${Button} small icon="refresh" onClick=${renew}>${t("Renew the code")}<//>
  <//>`;
}

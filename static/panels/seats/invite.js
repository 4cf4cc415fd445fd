/** Getting people to the table: the link, its QR code, the short code and the shared screen. */

import { useEffect, useState } from "preact/hooks";
import { t, tn } from "../../i18n.js";
import { api, imageAddress, tablePath } from "../../net/api.js";
import { isGm, view } from "../../net/session.js";
import { compact } from "../../state.js";
import { Button, confirmDialog, Dialog, html, openDialog, Section, Select, useApi } from "../../ui/index.js";
import { openConnectionHelp } from "../help/connecting.js";
import { CopyField } from "./copy-field.js";
import { Seats } from "./seats.js";
import { watchWaitingRoom } from "./waiting-room.js";

/** @typedef {{invitation: import("../../net/types.js").Json, reload: () => Promise<void>}} Props */

export function InviteButton() {
  const { seats, solo } = view.value;
  const present = seats.filter((seat) => seat.online).length;
  const open = () => void openDialog((close) => html`<${Invite} close=${close} />`);
  const label = isGm || solo ? t("Invite") : t("Players");
  return html`<${Button} class="invite-button" kind=${isGm && !seats.length ? "primary" : "quiet"}
    icon=${isGm || solo ? "invite" : "users"} aria-label=${label} aria-description=${tn("{n} player online", "{n} players online", present)}
    onClick=${open}>
    ${!compact.value && label}${present > 0 && html`<span class="badge good">${present}</span>`}
  <//>`;
}

/** @param {{close: () => void}} props */
function Invite({ close }) {
  const [invitation, reload] = useApi(tablePath("/invitation"));
  return html`<${Dialog} wide title=${isGm ? t("Invite your players") : t("Players")} onClose=${close}>
    <div class="invite">
      ${invitation ? html`<${WaysIn} ...${{ invitation, reload }} />` : html`<div class="invite-ways"></div>`}
      <div class="stack">
        <${Section} title=${t("At the table")}><${Seats} /><//>
        ${invitation?.screen_url && html`<${SharedScreen} ...${{ invitation, reload }} />`}
      </div>
    </div>
  <//>`;
}

/** @param {string} path @param {{title: string, text: string}} question @param {() => Promise<void>} reload */
async function renew(path, question, reload) {
  if (!(await confirmDialog({ ...question, submit: t("Renew") }))) return;
  await api.post(tablePath(path));
  await reload();
}

/** @param {Props} props */
function WaysIn({ invitation, reload }) {
  const { join_code, join_url, addresses, local_only, waiting_room } = invitation;
  // The server may have been started again, with a waiting room, since this page was loaded.
  useEffect(() => void (isGm && waiting_room && watchWaitingRoom()), []);
  const [address, setAddress] = useState("");
  /** @type {{address: string, url: string}[]} */
  const ways = addresses;
  const url = ways.find((way) => way.address === address)?.url ?? join_url;
  // The code is in the picture's address so that a new code fetches a new picture.
  const picture = imageAddress(
    tablePath(`/qr.svg?${new URLSearchParams({ code: join_code, ...(address && { address }) })}`),
  );
  const question = {
    title: t("Renew the code?"),
    text: t("The old code and link stop working. Those who have a seat keep it."),
  };
  return html`<div class="invite-ways stack">
    <div class="invite-card">
      <img src=${picture} width="168" height="168" alt=${t("QR code of the join link")} />
      <div class="stack tight">
        <span class="hint">${t("Table code")}</span>
        <strong class="invite-code">${join_code}</strong>
        <span class="hint">${invitation.public ? t("Scan it with a phone.") : t("Scan it with a phone on the same Wi-Fi.")}</span>
      </div>
    </div>
    ${view.value.campaign && html`<p class="hint">${t("It holds for every scene of “{name}”, week after week.", { name: view.value.campaign.name })}</p>`}
    ${local_only && html`<p class="notice warn">${t("Only this computer can reach the table just now.")}</p>`}
    <${CopyField} label=${t("Join link")} value=${url}
      hint=${waiting_room ? t("A newcomer waits until the GM lets them in.") : undefined} />
    ${
      isGm &&
      ways.length > 1 &&
      html`<${Select} label=${t("Network address")} hint=${t("If phones cannot connect, try another.")}
        value=${address || ways[0].address} onChange=${setAddress}
        options=${ways.map((way) => ({ value: way.address, label: way.address }))} />`
    }
    <div class="row wrap">
      ${!invitation.public && html`<${Button} small icon="help" onClick=${openConnectionHelp}>${t("My phone cannot connect")}<//>`}
      ${isGm && html`<${Button} small icon="globe" href="/remote" target="_blank">${t("A friend from home")}<//>`}
      ${isGm && html`<${Button} small icon="refresh" onClick=${() => renew("/join-code", question, reload)}>${t("Renew the code")}<//>`}
    </div>
  </div>`;
}

/** @param {Props} props */
function SharedScreen({ invitation: { screen_url }, reload }) {
  const question = { title: t("Renew the screen's link?"), text: t("Screens that use the old link are shut out.") };
  return html`<${Section} title=${t("Shared screen")}>
    <${CopyField} label=${t("Link for a TV or projector")} value=${screen_url}
      hint=${t("It shows what the players see, and has no controls.")} />
    <div class="row wrap">
      <${Button} small icon="screen" href=${screen_url} target="_blank">${t("Open the screen")}<//>
      <${Button} small icon="refresh" onClick=${() => renew("/screen-key", question, reload)}>${t("Renew the link")}<//>
    </div>
  <//>`;
}

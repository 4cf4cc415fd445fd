/** A GM's guide to letting a friend play from home. */

import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { QuickSettings } from "../panels/personal/settings.js";
import { html } from "../ui/index.js";
import { Logo, mount } from "./mount.js";

const restartAt = (/** @type {string} */ url) => `refrega --port ${boot.port} --public-url ${url} --proxy`;

/** Each step is a sentence, and perhaps a command to type. */
const WAYS = [
  {
    title: t("Through Tailscale"),
    about: t("The easier way. It needs a Tailscale account, and no change to your router."),
    steps: [
      [t("Install Tailscale on this computer, and sign in.")],
      [t("Run this. It prints your table's new address."), `tailscale funnel --bg ${boot.port}`],
      [t("Stop Refrega, and start it again with that address."), restartAt("https://laptop.example.ts.net")],
      [t("After the game, close the way in."), "tailscale funnel reset"],
    ],
  },
  {
    title: t("Through Caddy"),
    about: t("For a GM who has a domain name, and can change the router's settings."),
    steps: [
      [t("Point the name at your home's address, and have the router forward ports 80 and 443 to this computer.")],
      [
        t("Install Caddy and run this, with your own name. It fetches the certificate by itself."),
        `caddy reverse-proxy --from table.example.org --to 127.0.0.1:${boot.port}`,
      ],
      [t("Stop Refrega, and start it again with that address."), restartAt("https://table.example.org")],
    ],
  },
];

const Command = ({ text = "" }) =>
  html`<code>${text.split(" ").map((word) => [html`<span>${word}</span>`, " "])}</code>`;

function RemoteGuide() {
  return html`<main class="guide stack">
    <header class="row wrap">
      <a href="/" aria-label=${t("Back to the start")}><${Logo} size=${44} /></a>
      <h1 class="grow">${t("A friend from home")}</h1>
      <${QuickSettings} />
    </header>
    <p>${t("Refrega does not encrypt what it sends, so never open its own port to the internet. Put one of these in front of it.")}</p>
    ${WAYS.map(
      ({ title, about, steps }) => html`<h2>${title}</h2>
        <p class="muted">${about}</p>
        <ol class="steps">
          ${steps.map(([text, command]) => html`<li><p>${text}</p>${command && html`<${Command} text=${command} />`}</li>`)}
        </ol>`,
    )}
    <h2>${t("Then invite as usual")}</h2>
    <p>${t("Every link and QR code now has the new address. A newcomer waits until you let them in, and keeps their seat from then on.")}</p>
  </main>`;
}

document.title = `${t("A friend from home")} · Refrega`;
mount(RemoteGuide);

import { t } from "../../i18n.js";
import { Dialog, html, openDialog } from "../../ui/index.js";

/** The likeliest causes come first. */
const CAUSES = [
  [
    t("Use the same Wi-Fi"),
    t("The phone and the GM's computer must be on one network. Switch off mobile data and any VPN."),
  ],
  [
    t("Leave the guest network"),
    t(
      "Guest, hotel and café Wi-Fi keeps devices apart. Use the main network, or let everybody join one phone's hotspot.",
    ),
  ],
  [
    t("Let Refrega through the firewall"),
    t(
      "On Windows, mark the network as private and allow Python. On macOS, allow incoming connections for Python. On Linux, open TCP port {port}.",
      { port: location.port || "80" },
    ),
  ],
  [
    t("Try another address"),
    t(
      "A computer may have several network addresses. The GM can pick another under Invite; those that start with 192.168 usually work.",
    ),
  ],
  [
    t("Type http, not https"),
    t("Some browsers add the s by themselves. If yours warns about an insecure page, choose to continue."),
  ],
  [
    t("Check how Refrega was started"),
    t("With --host 127.0.0.1 it serves only its own computer. Start it without that option."),
  ],
];

export function openConnectionHelp() {
  return openDialog(
    (close) => html`<${Dialog} title=${t("My phone cannot connect")} onClose=${close}>
      <ol class="steps">${CAUSES.map(([title, text]) => html`<li><strong>${title}</strong><p class="muted">${text}</p></li>`)}</ol>
    <//>`,
  );
}

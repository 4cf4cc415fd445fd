/** How the table page and the shared screen open. */

import { t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { connect, isGm, rejection } from "../../net/session.js";
import { Button, html } from "../../ui/index.js";
import { loadFeatures } from "../../ui/registry.js";
import { mount, Splash } from "../mount.js";

export const Waiting = () => html`<${Splash} title=${t("Setting the table…")} />`;

function TurnedAway() {
  return html`<${Splash} title=${t("This table is closed to you")}>
    <p>${rejection.value}</p>
    <div class="row">
      <${Button} icon="refresh" onClick=${() => location.reload()}>${t("Try again")}<//>
      <${Button} kind="primary" href=${isGm ? "/" : "/join"}>${isGm ? t("All tables") : t("Join a table")}<//>
    </div>
  <//>`;
}

/** Draws a page, for as long as the server lets this browser in. @param {import("preact").ComponentType} Page */
export const show = (Page) => mount(() => html`<${rejection.value ? TurnedAway : Page} />`);

/** Waits for the first view, and then for the features, which read it as they load. @param {() => void} [onView] */
export async function openTable(onView) {
  show(Waiting);
  await connect();
  onView?.();
  await loadFeatures(boot.features.filter((address) => !address.includes("/lobby-")));
}

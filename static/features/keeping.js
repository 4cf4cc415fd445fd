/** The main menu's ways to keep a table: its name and notes, checkpoints, the replay and exports. */

import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { isGm, view } from "../net/session.js";
import { openAbout } from "../panels/keeping/about.js";
import { openCheckpoints } from "../panels/keeping/checkpoints.js";
import { openExports } from "../panels/keeping/exports.js";
import { addToSlot, html, MenuItem } from "../ui/index.js";

const table = () => ({ id: boot.table, name: view.value.name });

const AboutItem = () =>
  (isGm || view.value.description) &&
  html`<${MenuItem} icon="info" onClick=${openAbout}>${isGm ? t("Name and notes") : t("About this encounter")}<//>`;

const KeepingItems = () => html`${
  isGm &&
  html`<${MenuItem} icon="flag" onClick=${openCheckpoints}>${t("Checkpoints")}<//>
    <${MenuItem} icon="history" href="/gm/${boot.table}/replay">${t("Replay")}<//>`
}
  <${MenuItem} icon="download" onClick=${() => openExports(table())}>${t("Export")}<//>
  <hr />`;

addToSlot("menu", { order: 5, component: AboutItem });
addToSlot("menu", { order: 70, component: KeepingItems });

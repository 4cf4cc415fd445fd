/** The foot of the main menu: personal settings and help. */

import { t } from "../i18n.js";
import { openConnectionHelp } from "../panels/help/connecting.js";
import { openShortcuts } from "../panels/help/shortcuts.js";
import { openSettings } from "../panels/personal/settings.js";
import { addShortcut, addToSlot, html, MenuItem } from "../ui/index.js";

const HelpItems = () => html`<${MenuItem} icon="globe" onClick=${openSettings}>${t("My settings")}<//>
  <${MenuItem} icon="keyboard" onClick=${openShortcuts}>${t("Keyboard shortcuts")}<//>
  <${MenuItem} icon="help" onClick=${openConnectionHelp}>${t("My phone cannot connect")}<//>`;

addToSlot("menu", { order: 90, component: HelpItems });
addShortcut({ keys: "?", label: t("Keyboard shortcuts"), run: openShortcuts });

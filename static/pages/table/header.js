import { t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { compact } from "../../state.js";
import { addShortcut, html, IconButton, Menu, MenuItem, Slot } from "../../ui/index.js";
import { ToolsToggle } from "./tools.js";

// They return no promise, so that each of several quick presses counts.
const undo = () => void send({ type: "undo" });
const redo = () => void send({ type: "redo" });

addShortcut({ keys: "Ctrl+z", label: t("Undo"), run: undo });
addShortcut({ keys: "Ctrl+Shift+z", label: t("Redo"), run: redo, roles: ["gm"] });

export function Header() {
  const { name, can_undo, can_redo } = view.value;
  return html`<header class="header">
    <${Slot} name="scenes" />
    <div class="header-start floating">
      <${Menu} icon="menu" label=${t("Menu")}>
        ${isGm && html`<${MenuItem} icon="home" href="/">${t("All tables")}<//><hr />`}
        <${Slot} name="menu" />
      <//>
      <${ToolsToggle} />
      <h1 class="truncate">${name || t("Untitled table")}</h1>
      <${Slot} name="title" />
    </div>
    <div class="header-middle"><${Slot} name="top" /></div>
    <div class="header-end floating">
      <${IconButton} icon="undo" label=${t("Undo")} keys="Ctrl+Z" disabled=${!can_undo} onClick=${undo} />
      ${isGm && (can_redo || !compact.value) && html`<${IconButton} icon="redo" label=${t("Redo")} disabled=${!can_redo} onClick=${redo} />`}
      <${Slot} name="corner" />
    </div>
  </header>`;
}

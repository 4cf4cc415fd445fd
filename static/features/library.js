/** The GM's library, and rosters. */

import { t } from "../i18n.js";
import { isGm } from "../net/session.js";
import { Library, NoModels } from "../panels/library/library.js";
import { acceptDraggedModels } from "../panels/library/placing.js";
import { openRoster } from "../panels/library/roster.js";
import { keep } from "../panels/library/shelf.js";
import { addIcons, addPanel, addToSlot, html, MenuItem } from "../ui/index.js";

addIcons({ library: "M4 4h4v16H4zM8 7h4v13H8zM13.5 7l3.5-1 3.5 13-3.5 1z" });

addPanel({ id: "library", title: t("Library"), icon: "library", order: 50, roles: ["gm"], component: Library });
addToSlot("banner", { order: 35, roles: ["gm"], component: NoModels });
addToSlot("model-menu-more", {
  order: 70,
  roles: ["gm"],
  component: ({ model }) =>
    html`<${MenuItem} icon="library" onClick=${() => keep({ models: [model.id] })}>${t("Keep in the library")}<//>`,
});

/** A stat block, or rows copied from a spreadsheet, can be pasted straight onto the table. @param {ClipboardEvent} event */
function pasteRoster(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (
    !document.querySelector("dialog[open], input:focus, textarea:focus") &&
    /\t|[;,].*\r?\n.|^\W*(Hit Points|HP)\b/m.test(text)
  )
    openRoster(text);
}

if (isGm) {
  acceptDraggedModels();
  document.addEventListener("paste", pasteRoster);
}

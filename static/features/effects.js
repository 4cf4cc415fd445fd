// Conditions and other effects, on the selected model's card.
import { t } from "../i18n.js";
import { openEffectDialog } from "../panels/effects/dialog.js";
import { EffectList } from "../panels/effects/list.js";
import { selection } from "../state.js";
import { addIcons, addShortcut, addToSlot, html, MenuItem } from "../ui/index.js";

addIcons({
  shove: "M3 12h10M9 8l4 4-4 4M18 5v14",
  grapple: "M9 5a7 7 0 0 0 0 14M15 5a7 7 0 0 1 0 14M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  effect: "M10 4l1.800 5.200L17 11l-5.200 1.800L10 18l-1.800-5.200L3 11l5.200-1.800zM18 3v4M16 5h4M18 16v4M16 18h4",
});

/** @param {{model: import("../net/types.js").Model}} props */
function AddEffectItem({ model }) {
  return html`<${MenuItem} icon="effect" onClick=${() => openEffectDialog([model.id])}>${t("Add an effect")}<//>`;
}

addToSlot("model", { order: 60, component: EffectList });
addToSlot("model-menu", { order: 20, roles: ["gm"], component: AddEffectItem });
addShortcut({
  keys: "k",
  label: t("Add an effect"),
  roles: ["gm"],
  run: () => selection.peek().length && openEffectDialog(selection.peek()),
});

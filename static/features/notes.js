// Pins and handouts. Their tab joins the others once there is something to list, or the GM has asked for it.
import "../tools/pins.js";
import { openPin, pins } from "../board/pins.js";
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { isGm } from "../net/session.js";
import { HandoutSheet, ScreenHandout } from "../panels/notes/handout-sheet.js";
import { handouts, openHandout, popUpNewHandouts, unread } from "../panels/notes/handouts.js";
import { NotesPanel } from "../panels/notes/panel.js";
import { PinCard } from "../panels/notes/pin-card.js";
import { compact, openPanel } from "../state.js";
import { addIcons, addPanel, addToSlot, html, MenuItem } from "../ui/index.js";

const PANEL = "notes";

addIcons({
  pin: "M9 3.500h6M10 3.500v6L7 14h10l-3-4.500v-6M12 14v6.500",
  note: "M6 3.500h8.500L19 8v12.500H6zM14 3.500V8.500h5M9.500 12.500h6M9.500 16h6",
});

const when = () => handouts.value.length + pins.value.length > 0 || (isGm && openPanel.value === PANEL);
const Item = () =>
  html`<${MenuItem} icon="note" onClick=${() => (openPanel.value = PANEL)}>${t("Pins and handouts")}<//>`;

addPanel({
  id: PANEL,
  title: t("Notes"),
  icon: "note",
  order: 75,
  when,
  badge: () => unread.value.length,
  component: NotesPanel,
});
addToSlot("menu", { order: 6, roles: ["gm"], component: Item });
addToSlot("board", { component: PinCard });
addToSlot("screen", { roles: ["screen"], component: ScreenHandout });
addToSlot("sheet", { component: HandoutSheet });

if (boot.role === "player") popUpNewHandouts();

// One note is read at a time.
openHandout.subscribe((id) => {
  if (id) openPin.value = null;
});
openPin.subscribe((id) => {
  if (id) openHandout.value = null;
});

// A phone has room for a handout or a panel, but not for both.
let lastPanel = openPanel.peek();
openPanel.subscribe((panel) => {
  if (panel !== lastPanel && compact.peek()) openHandout.value = null;
  lastPanel = panel;
});

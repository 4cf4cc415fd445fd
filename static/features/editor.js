/** The GM's map editor, and files dropped on the board. */

import "../board/layers/editing.js";
import "../tools/editor/scaling.js";
import "../tools/editor/tool.js";
import { t } from "../i18n.js";
import { isGm } from "../net/session.js";
import { takeTask } from "../net/task.js";
import { MapPanel } from "../panels/editor/map-panel.js";
import { MissingPicture, takeDropped } from "../panels/importing/at-the-table.js";
import { acceptDrops } from "../panels/importing/transfer.js";
import { openPanel } from "../state.js";
import { edit, takeUp } from "../tools/editor/state.js";
import { addIcons, addPanel, addToSlot } from "../ui/index.js";

addIcons({
  wall: "M3 5h18v14H3zM3 9.7h18M3 14.3h18M9 5v4.7M15 9.7v4.6M9 14.3V19",
  brush: "M20 4l-9.5 8 2 2zM10 13c-3-1-4.5 1-4.5 3S4 19 3 19.5c4 1.5 10 0 9-4.5",
  chair: "M7 13V4h10v9M7 8h10M5.5 13h13v3h-13zM7 16v4.5M17 16v4.5",
  lamp: "M9.5 18h5M10.5 21h3M9.5 15.5c0-2-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  scissors:
    "M8.5 7.5L20 18M8.5 16.5L20 6M9 6a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  paste: "M9 5H6v16h12V5h-3M9 3h6v4H9z",
  duplicate: "M9 9h11v11H9zM5 15H4V4h11v1M14.5 12v5M12 14.5h5",
});

addPanel({ id: "map", title: t("Map"), icon: "map", order: 55, roles: ["gm"], component: MapPanel });
addToSlot("banner", { order: 30, roles: ["gm"], component: MissingPicture });

/** The lobby says in the address what a new table needs first. */
function beginWork() {
  const isUnscaled = takeTask("scale");
  if (!isUnscaled && !takeTask("edit")) return;
  openPanel.value = "map";
  if (isUnscaled) takeUp("scale");
  else edit("wall");
}

if (isGm) {
  acceptDrops(t("Drop a map, a picture or a roster"), takeDropped);
  beginWork();
}

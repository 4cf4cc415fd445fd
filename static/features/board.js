// The board, its layers and its tools.
import "../board/layers/ground.js";
import "../board/layers/terrain.js";
import "../board/layers/grid.js";
import "../board/layers/walls.js";
import "../board/layers/cones.js";
import "../board/layers/zones.js";
import "../board/layers/areas.js";
import "../board/layers/models.js";
import "../board/layers/moves.js";
import "../board/layers/sent-moves.js";
import "../board/layers/action.js";
import "../tools/move.js";
import "../tools/ruler.js";
import { facingMatters } from "../board/bases.js";
import { Board } from "../board/board.js";
import { fit, zoomBy } from "../board/camera.js";
import { openMenuOf } from "../board/model-menu.js";
import { ModeNotice } from "../board/notices.js";
import { showAllCones, showCoordinates, showNames } from "../board/preferences.js";
import { forceMoves, Toolbar, ToolOptions, toggleFreePlacement, ZOOM_STEP } from "../board/toolbar.js";
import { t } from "../i18n.js";
import { controls } from "../net/session.js";
import { selection } from "../state.js";
import { turnBy } from "../tools/turn.js";
import { addIcons, addShortcut, addToSlot, html, MenuItem, Switch, setterOf } from "../ui/index.js";
import { SoundSetting } from "../ui/sounds.js";

addIcons({
  marquee: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
  ping: "M12 12h.01M8.500 8.500a5 5 0 0 0 0 7M15.500 8.500a5 5 0 0 1 0 7M5.500 5.500a9 9 0 0 0 0 13M18.500 5.500a9 9 0 0 1 0 13",
  waypoint: "M12 21s-6-6.200-6-11a6 6 0 0 1 12 0c0 4.800-6 11-6 11zM12 7.500v5M9.500 10h5",
});

function BoardSettings() {
  const choices = [
    { choice: showNames, label: t("Names under the models") },
    { choice: showAllCones, label: t("Every model's cone of vision") },
    { choice: showCoordinates, label: t("Coordinates") },
  ];
  return choices.map(
    ({ choice, label }) => html`<${Switch} label=${label} checked=${choice.value} onChange=${setterOf(choice)} />`,
  );
}

/** Turning without a drag. @param {{model: import("../net/types.js").Model}} props */
function TurningItems({ model }) {
  if (!facingMatters.value || !controls(model.id)) return null;
  return html`<${MenuItem} icon="undo" onClick=${() => turnBy(1, true)}>${t("Turn left")}<//>
    <${MenuItem} icon="redo" onClick=${() => turnBy(-1, true)}>${t("Turn right")}<//>`;
}

addToSlot("board", { component: Board, order: 0, roles: ["gm", "player", "screen"] });
addToSlot("tools", { component: Toolbar, order: 10 });
addToSlot("tool-options", { component: ToolOptions, order: 10 });
addToSlot("banner", { component: ModeNotice, order: 20 });
addToSlot("settings", { component: SoundSetting, order: 10 });
addToSlot("settings", { component: BoardSettings });
addToSlot("model-menu-moves", { component: TurningItems });

addShortcut({
  keys: ".",
  label: t("Open the selected model's menu"),
  roles: ["gm", "player"],
  run: () => selection.value.length > 0 && openMenuOf(selection.value[0]),
});
addShortcut({ keys: "f", label: t("Show the whole map"), run: fit });
addShortcut({ keys: "+", label: t("Zoom in"), run: () => zoomBy(ZOOM_STEP) });
addShortcut({ keys: "-", label: t("Zoom out"), run: () => zoomBy(1 / ZOOM_STEP) });
addShortcut({ keys: "g", label: t("Free placement"), run: toggleFreePlacement, roles: ["gm"] });
addShortcut({ keys: "Shift+g", label: t("Push or throw a model"), run: forceMoves, roles: ["gm"] });

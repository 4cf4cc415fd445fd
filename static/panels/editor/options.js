/** The card beside the tool rail while the map is being edited. */

import { useState } from "preact/hooks";
import { squareSize } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { drawsOpenings, finishShape, laysFloors } from "../../tools/editor/drawing.js";
import { corners, edit, lamp, mode, snapping, wallKind, wallShape } from "../../tools/editor/state.js";
import { Button, html, IconButton, Segmented, Switch, setterOf } from "../../ui/index.js";
import { AmbientLight } from "../fog/options.js";
import { ExitOptions } from "./exit-fields.js";
import { LightFields, WallKindField } from "./fields.js";
import { FurnitureOptions } from "./furniture-options.js";
import { Inspector } from "./inspector.js";
import { FloorChoice, RockSwitch } from "./room-options.js";
import { TerrainOptions } from "./terrain-options.js";

/** @import { Json } from "../../net/types.js" */

/** @type {{id: import("../../tools/editor/state.js").Mode, icon: string, label: string}[]} */
export const MODES = [
  { id: "select", icon: "pointer", label: t("Select") },
  { id: "wall", icon: "wall", label: t("Walls and doors") },
  { id: "terrain", icon: "brush", label: t("Terrain") },
  { id: "furniture", icon: "chair", label: t("Furniture") },
  { id: "light", icon: "lamp", label: t("Lights") },
  { id: "exit", icon: "exit-down", label: t("Stairs and exits") },
  { id: "split", icon: "scissors", label: t("Split a wall") },
];

function WallOptions() {
  const shapes = [
    { value: "line", label: t("Line") },
    { value: "room", label: t("Room") },
  ];
  const drawing =
    wallShape.value === "room"
      ? t("Drag from corner to corner.")
      : t("Drag, or click each corner. Click the last one again to finish.");
  return html`<${WallKindField} kind=${wallKind.value} onChange=${setterOf(wallKind)} />
    ${!drawsOpenings() && html`<${Segmented} label=${t("Shape")} value=${wallShape.value} options=${shapes} onChange=${setterOf(wallShape)} />`}
    <p class="hint">${drawsOpenings() ? t("Click a wall to cut the opening into it, or drag from end to end.") : drawing}</p>
    ${laysFloors() && html`<${FloorChoice} /><${RockSwitch} />`}`;
}

function LightOptions() {
  const light = { ...lamp.value, range: lamp.value.range * squareSize.value };
  /** @param {Json} fields */
  const change = (fields) => {
    const next = { ...light, ...fields };
    lamp.value = { ...next, range: next.range / squareSize.peek() };
  };
  return html`<${LightFields} light=${light} onChange=${change} />
    <p class="hint">${t("Click to place a light, or drag out its range.")}</p>
    <${AmbientLight} />
    ${view.value.rules.ambient_light === "bright" && html`<p class="hint">${t("Lights show once the map is dim or dark.")}</p>`}`;
}

const OPTIONS = {
  select: Inspector,
  wall: WallOptions,
  terrain: TerrainOptions,
  furniture: FurnitureOptions,
  light: LightOptions,
  exit: ExitOptions,
  split: () => html`<p class="hint">${t("Click a wall where it should come apart.")}</p>`,
};

export function EditorOptions() {
  const [folded, setFolded] = useState(false);
  return html`<div class="stack editor-options">
    <div class="row editor-modes" role="group" aria-label=${t("Edit the map")}>
      ${MODES.map(({ id, icon, label }) => html`<${IconButton} icon=${icon} label=${label} pressed=${mode.value === id} onClick=${() => edit(id)} />`)}
      <${IconButton} class="editor-fold" icon=${folded ? "down" : "up"} label=${t("Options")} aria-expanded=${!folded} onClick=${() => setFolded(!folded)} />
    </div>
    ${
      !folded &&
      html`<div key=${mode.value} class="stack editor-fields">
        <${OPTIONS[mode.value]} />
        <${Switch} label=${t("Snap to the grid")} checked=${snapping.value} onChange=${setterOf(snapping)} />
      </div>`
    }
    ${corners.value.length > 1 && html`<${Button} small kind="primary" icon="check" class="editor-finish" onClick=${finishShape}>${t("Finish")}<//>`}
  </div>`;
}

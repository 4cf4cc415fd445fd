/** The selected parts of the map: their fields, and what can be done with them. */

import { PIECES } from "../../board/terrain/furniture-names.js";
import { t, tn } from "../../i18n.js";
import { change, clipboard, copy, duplicate, paste, removeChosen, selectAlike } from "../../tools/editor/changes.js";
import { chosen, countOf } from "../../tools/editor/state.js";
import { Button, html, IconButton, Switch } from "../../ui/index.js";
import { ExitFields } from "./exit-fields.js";
import { AreaFields, changing, LightFields, WallKindField } from "./fields.js";
import { TurnButton } from "./furniture-options.js";

/** @import { Json, Wall } from "../../net/types.js" */

/** @type {(family: keyof import("../../tools/editor/state.js").Parts) => (fields: Json) => unknown} */
const changer = (family) => (fields) => change(family, fields);

/** @param {{walls: Wall[]}} props */
function WallFields({ walls }) {
  const kind = walls.every((wall) => wall.kind === walls[0].kind) ? walls[0].kind : undefined;
  const states = {
    open: t("Door is open"),
    locked: t("Locked"),
    secret: t("Secret door"),
    see_through: t("Can be seen through"),
  };
  return html`<${WallKindField} kind=${kind} onChange=${changing(changer("walls"), "kind")} />
    ${
      kind === "door" &&
      Object.entries(states).map(
        ([state, label]) =>
          html`<${Switch} label=${label} checked=${walls.every((wall) => wall[/** @type {keyof typeof states} */ (state)])} onChange=${changing(changer("walls"), state)} />`,
      )
    }`;
}

export function Inspector() {
  const { walls, terrain, lights, exits } = chosen.value;
  const count = countOf(chosen.value);
  const pasting =
    clipboard.value && html`<${IconButton} icon="paste" label=${t("Paste")} keys="Ctrl+V" onClick=${paste} />`;
  if (!count) {
    return html`<div class="row"><p class="hint grow">${t("Click a wall, an area or a light, or drag a box round several.")}</p>${pasting}</div>`;
  }
  const piece = count === 1 && terrain[0]?.piece;
  return html`<strong role="status">${piece ? PIECES[piece].label : tn("{n} part selected", "{n} parts selected", count)}</strong>
    ${walls.length > 0 && html`<${WallFields} walls=${walls} />`}
    ${terrain.length > 0 && html`<${AreaFields} area=${terrain[0]} onChange=${changer("terrain")} />`}
    ${lights.length > 0 && html`<${LightFields} light=${lights[0]} onChange=${changer("lights")} />`}
    ${exits.length > 0 && html`<${ExitFields} exits=${exits} onChange=${changer("exits")} />`}
    <div class="row editor-modes">
      ${terrain.some((area) => area.piece) && html`<${TurnButton} />`}
      <${IconButton} icon="copy" label=${t("Copy")} keys="Ctrl+C" onClick=${copy} />
      ${pasting}
      <${IconButton} icon="duplicate" label=${t("Duplicate")} keys="Ctrl+D" onClick=${duplicate} />
      <${IconButton} icon="trash" label=${t("Delete")} onClick=${removeChosen} />
    </div>
    <${Button} small onClick=${selectAlike}>${t("Select all alike")}<//>`;
}

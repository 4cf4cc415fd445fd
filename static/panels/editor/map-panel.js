/** The map as a whole: its picture, size and surface. */

import { useState } from "preact/hooks";
import { surface } from "../../board/bases.js";
import { fine } from "../../board/shapes.js";
import { SURFACE_NAMES } from "../../board/surfaces/names.js";
import { formatNumber, t, tn, unitName } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { activeTool } from "../../state.js";
import { save } from "../../tools/editor/changes.js";
import { edit, mode, takeUp } from "../../tools/editor/state.js";
import {
  Button,
  Dialog,
  FileButton,
  html,
  IconButton,
  LengthField,
  NumberField,
  openDialog,
  Section,
  Select,
} from "../../ui/index.js";
import { takeMap, takePicture } from "../importing/at-the-table.js";
import { PICTURES } from "../importing/transfer.js";
import { MODES } from "./options.js";
import { SurfaceField } from "./surface-field.js";

/** @import { Picture } from "../../net/types.js" */

/** The map's size as it is typed: in cells, or in the table's unit. @returns {number[]} */
function typedSize() {
  const { map, unit } = view.value;
  return surface.value.sizeOf([map.width, map.height], unit.per);
}

const sizeUnit = () => SURFACE_NAMES[view.value.map.surface].sizeUnit ?? unitName();

/** @param {{close: () => void}} props */
function Resize({ close }) {
  const [size, setSize] = useState(typedSize);
  const [shares, setShares] = useState([0, 0]);
  const resize = async () => {
    const { map, unit } = view.peek();
    const more = surface
      .peek()
      .axes(unit.per)
      .map(({ pitch }, i) => (size[i] - typedSize()[i]) * pitch);
    const shift = surface.peek().marginNear([more[0] * shares[0], more[1] * shares[1]]);
    const [width, height] = fine([map.width + more[0], map.height + more[1]]);
    if ((await send({ type: "resize_map", width, height, shift }))?.legal) close();
  };
  const axes = [
    { label: t("Width"), edges: [t("On the right"), t("On both sides"), t("On the left")] },
    { label: t("Height"), edges: [t("At the top"), t("On both sides"), t("At the bottom")] },
  ];
  return html`<${Dialog} title=${t("Resize the map")} submit=${t("Apply")} onClose=${close} onSubmit=${resize}>
    ${axes.map(
      ({ label, edges }, i) => html`<div class="columns">
        <${NumberField} label=${label} unit=${sizeUnit()} min=${1} max=${5000} integer=${surface.value.hasWholeSize}
          value=${size[i]} onInput=${(/** @type {number} */ length) => setSize(size.map((old, j) => (i === j ? length : old)))} />
        <${Select} label=${t("Add or cut")} value=${shares[i]} options=${edges.map((edge, j) => ({ value: j / 2, label: edge }))}
          onChange=${(/** @type {number} */ share) => setShares(shares.map((old, j) => (i === j ? share : old)))} />
      </div>`,
    )}
  <//>`;
}

/** @param {{picture: Picture & {hash: string}}} props */
function PictureFrame({ picture }) {
  const labels = { x: t("From the left"), y: t("From the bottom"), width: t("Width"), height: t("Height") };
  const fields = /** @type {["x" | "y" | "width" | "height", string][]} */ (Object.entries(labels));
  return html`<${Section} title=${t("Line it up with the walls")} folded>
    <div class="editor-frame">
      ${fields.map(
        ([
          name,
          label,
        ]) => html`<${LengthField} label=${label} value=${picture[name]} min=${name === "x" || name === "y" ? -Infinity : 0.1}
          onChange=${(/** @type {number} */ length) => send({ type: "set_picture", picture: { ...picture, [name]: length } })} />`,
      )}
    </div>
  <//>`;
}

/** Map makers disagree on whether an open portal is a window or a door. */
function PortalSwitch() {
  const windows = view.value.map.walls.filter((wall) => wall.kind === "window");
  const turn = () => save({ walls: windows.map((wall) => ({ ...wall, kind: "door", open: true })) });
  if (!windows.length) return null;
  return html`<${Button} small icon="door" onClick=${turn}>${tn("Make the window an open door", "Make all {n} windows open doors", windows.length)}<//>`;
}

export function MapPanel() {
  const [{ map }, [width, height]] = [view.value, typedSize()];
  return html`<${Section} title=${t("Edit the map")}>
      <div class="editor-frame">${MODES.filter(({ id }) => id !== "split").map(({ id, icon, label }) => html`<${Button} icon=${icon} pressed=${activeTool.value === "editor" && mode.value === id} onClick=${() => edit(id)}>${label}<//>`)}</div>
    <//>
    <${Section} title=${t("Picture")}>
      <div class="row wrap">
        <${FileButton} small icon="image" accept=${PICTURES} onFile=${takePicture}>${t("Choose a picture")}<//>
        ${
          map.picture &&
          html`<${Button} small icon="ruler" onClick=${() => takeUp("scale")}>${t("Set the scale")}<//>
            <${IconButton} small icon="trash" label=${t("Remove")} onClick=${() => send({ type: "set_picture", picture: null })} />`
        }
      </div>
      ${map.picture && html`<${PictureFrame} picture=${map.picture} />`}
    <//>
    <${Section} title=${t("Size and surface")}>
      <div class="row">
        <span class="grow numeric">${formatNumber(width)} × ${formatNumber(height)} ${sizeUnit()}</span>
        <${Button} small onClick=${() => openDialog((close) => html`<${Resize} close=${close} />`)}>${t("Resize the map")}<//>
      </div>
      <${SurfaceField} hint=${t("Switching converts everything. A square or a hex is 2.5 cm, about an inch.")} />
    <//>
    <${Section} title=${t("Another map")}>
      <${FileButton} icon="upload" onFile=${takeMap}>${t("Import a map")}<//>
      <p class="hint">${t("You can also drop a map, a picture or a roster on the board.")}</p>
      <${PortalSwitch} />
    <//>`;
}

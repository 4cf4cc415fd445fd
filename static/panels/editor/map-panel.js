/** The map as a whole: its picture, size and surface. */

import { useState } from "preact/hooks";
import { formatLength, formatNumber, t, tn } from "../../i18n.js";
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
  NumberField,
  openDialog,
  Section,
  Segmented,
  Select,
} from "../../ui/index.js";
import { takeMap, takePicture } from "../importing/at-the-table.js";
import { PICTURES } from "../importing/transfer.js";
import { LengthField } from "./fields.js";
import { MODES } from "./options.js";

/** @import { Picture } from "../../net/types.js" */

/** @param {{close: () => void}} props */
function Resize({ close }) {
  const { width, height, surface } = view.value.map;
  const [size, setSize] = useState([width, height]);
  const [shares, setShares] = useState([0, 0]);
  const resize = async () => {
    const [right, up] = [size[0] - width, size[1] - height].map((more, i) => Math.round(more * shares[i]));
    if ((await send({ type: "resize_map", width: size[0], height: size[1], shift: [right, up] }))?.legal) close();
  };
  const axes = [
    { label: t("Width"), edges: [t("On the right"), t("On both sides"), t("On the left")] },
    { label: t("Height"), edges: [t("At the top"), t("On both sides"), t("At the bottom")] },
  ];
  return html`<${Dialog} title=${t("Resize the map")} submit=${t("Apply")} onClose=${close} onSubmit=${resize}>
    ${axes.map(
      ({ label, edges }, i) => html`<div class="columns">
        <${NumberField} label=${label} unit=${surface === "grid" ? t("squares") : "cm"} min=${1} max=${5000} integer=${surface === "grid"}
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
        ]) => html`<${LengthField} label=${label} value=${picture[name]} least=${name.length > 1 ? 0.1 : -10_000}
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
  const { map, round, unit } = view.value;
  const surfaces = [
    { value: "table", label: t("Open table"), disabled: round !== null && map.surface !== "table" },
    { value: "grid", label: t("Grid"), disabled: round !== null && map.surface !== "grid" },
  ];
  return html`<${Section} title=${t("Edit the map")}>
      <div class="editor-frame">${MODES.slice(0, 4).map(({ id, icon, label }) => html`<${Button} icon=${icon} pressed=${activeTool.value === "editor" && mode.value === id} onClick=${() => edit(id)}>${label}<//>`)}</div>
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
        <span class="grow numeric">${formatNumber(map.width * unit.per)} × ${formatLength(map.height)}</span>
        <${Button} small onClick=${() => openDialog((close) => html`<${Resize} close=${close} />`)}>${t("Resize the map")}<//>
      </div>
      <${Segmented} label=${t("Size and surface")} value=${map.surface} options=${surfaces} onChange=${(/** @type {typeof map.surface} */ surface) => send({ type: "set_surface", surface })} />
      <p class="hint">${round === null ? t("Switching converts everything, at 2.5 cm to a square.") : t("The surface can be switched once combat has ended.")}</p>
    <//>
    <${Section} title=${t("Another map")}>
      <${FileButton} icon="upload" onFile=${takeMap}>${t("Import a map")}<//>
      <p class="hint">${t("You can also drop a map, a picture or a roster on the board.")}</p>
      <${PortalSwitch} />
    <//>`;
}

/** The lobby's ways to a table of one's own: from a file, or blank. */

import { useEffect, useState } from "preact/hooks";
import { fine } from "../../board/shapes.js";
import { SURFACES } from "../../board/surfaces/index.js";
import { SURFACE_NAMES, SURFACE_OPTIONS } from "../../board/surfaces/names.js";
import { CM_PER_INCH, t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { PRESETS } from "../../pages/lobby/games.js";
import {
  Button,
  Dialog,
  FileButton,
  html,
  Icon,
  NumberField,
  openDialog,
  Segmented,
  Select,
  Switch,
  TextField,
} from "../../ui/index.js";
import { smallUnit } from "../rules/small-lengths.js";
import { importGame } from "./game.js";
import { addressOf, showReport, withPicture } from "./report.js";
import { acceptDrops, isPicture, transfer } from "./transfer.js";

const USUAL_INCHES = [48, 36];

/** A picture that comes with a map is taken for that map's. @param {File[]} files @param {() => unknown} reload */
async function importTable(files, reload) {
  const file = files.find((one) => !isPicture(one)) ?? files[0];
  const picture = files.find((one) => one !== file && isPicture(one));
  const made = await transfer("/tables", file, {}, { preset: importGame.peek() });
  if (!made) return reload();
  const report = made.needs === "picture" && picture ? await withPicture(made, made.id, picture) : made;
  reload();
  if (await showReport(report, made.id, [{ value: "open", label: t("Open the table") }]))
    location.assign(addressOf(made));
}

/** @param {{close: () => void}} props */
function BlankTable({ close }) {
  const [name, setName] = useState("");
  const [preset, setPreset] = useState("skirmish");
  const [surface, setSurface] = useState("table");
  const [size, setSize] = useState(/** @type {number[]} */ (SURFACE_NAMES.table.usualSize));
  const [inches, setInches] = useState(false);
  const { sizeUnit } = SURFACE_NAMES[surface];
  /** @param {boolean} on */
  const chooseInches = (on) => {
    setInches(on);
    setSize(on ? USUAL_INCHES : SURFACE_NAMES[surface].usualSize);
  };
  /** @param {string} next */
  const chooseSurface = (next) => {
    if (next === surface) return;
    setSize(SURFACE_NAMES[next].usualSize);
    setInches(false);
    setSurface(next);
  };
  /** @param {string} next */
  const choosePreset = (next) => {
    setPreset(next);
    chooseSurface(next === "skirmish" ? "table" : "grid");
  };
  const create = async () => {
    const [across, up] = SURFACES[surface]
      .axes(inches ? 1 / CM_PER_INCH : 1)
      .map(({ pitch, rim }, i) => size[i] * pitch + rim);
    const [width, height] = fine([across, up]);
    const map = { surface, width, height };
    const made = await api.post("/tables", { name: name.trim() || t("New table"), rules: { preset, inches }, map });
    location.assign(`/gm/${made.id}#edit`);
  };
  const presets = Object.entries(PRESETS).map(([value, label]) => ({ value, label }));
  return html`<${Dialog} title=${t("Blank table")} submit=${t("Create")} onClose=${close} onSubmit=${create}>
    <${TextField} label=${t("Name")} placeholder=${t("New table")} maxlength="120" value=${name} onInput=${setName} autofocus />
    <${Select} label=${t("Rules")} value=${preset} options=${presets} onChange=${choosePreset} />
    <${Segmented} inPairs label=${t("Surface")} value=${surface} options=${SURFACE_OPTIONS} onChange=${chooseSurface} />
    <div class="columns" key=${`${surface} ${inches}`}>
      ${[t("Width"), t("Height")].map(
        (
          label,
          i,
        ) => html`<${NumberField} label=${label} unit=${sizeUnit ?? smallUnit(inches)} integer min=${1} max=${5000}
          value=${size[i]} onInput=${(/** @type {number} */ length) => setSize(size.map((old, j) => (i === j ? length : old)))} />`,
      )}
    </div>
    ${!sizeUnit && html`<${Switch} label=${t("Lengths in inches")} checked=${inches} onChange=${chooseInches} />`}
  <//>`;
}

/** @param {{reload: () => unknown}} props */
export function NewTable({ reload }) {
  useEffect(() => acceptDrops(t("Drop it to make a table"), (files) => importTable(files, reload)), []);
  return html`<div class="drop-zone">
    <${Icon} name="upload" size=${30} />
    <div class="grow">
      <strong>${t("Drop a map anywhere on this page")}</strong>
      <p class="muted">${t("Universal VTT, a Foundry scene, a One Page Dungeon, a picture, an encounter or a backup.")}</p>
    </div>
    <div class="row wrap">
      <${FileButton} icon="upload" onFile=${(/** @type {File} */ file) => importTable([file], reload)}>${t("Choose a file")}<//>
      <${Button} icon="plus" onClick=${() => openDialog((close) => html`<${BlankTable} close=${close} />`)}>${t("Blank table")}<//>
    </div>
  </div>`;
}

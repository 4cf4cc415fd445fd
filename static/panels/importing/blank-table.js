/** Making a table, or a scene, with nothing on its map. */

import { useState } from "preact/hooks";
import { fine } from "../../board/shapes.js";
import { SURFACES } from "../../board/surfaces/index.js";
import { SURFACE_NAMES, SURFACE_OPTIONS } from "../../board/surfaces/names.js";
import { CM_PER_INCH, t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { Dialog, html, NumberField, optionsOf, Segmented, Select, Switch, TextField } from "../../ui/index.js";
import { PRESETS } from "../rules/game-names.js";
import { smallUnit } from "../rules/small-lengths.js";

const USUAL_INCHES = [48, 36];

/**
 * A scene starts with the surface of the one that it is made `beside`, and has no rules to choose.
 * @param {{beside?: import("../../net/types.js").View, onMade: (table: string) => unknown, close: () => void}} props
 */
export function BlankTable({ beside, onMade, close }) {
  const untitled = beside ? t("New scene") : t("New table");
  const [name, setName] = useState("");
  const [preset, setPreset] = useState(beside?.rules.preset ?? "skirmish");
  const [surface, setSurface] = useState(/** @type {string} */ (beside?.map.surface ?? "table"));
  const [inches, setInches] = useState(Boolean(beside?.rules.inches) && !SURFACE_NAMES[surface].sizeUnit);
  const [size, setSize] = useState(/** @type {number[]} */ (inches ? USUAL_INCHES : SURFACE_NAMES[surface].usualSize));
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
    const rules = { preset, inches, ...(beside?.map.surface === surface && { square: beside.rules.square }) };
    await onMade((await api.post("/tables", { name: name.trim() || untitled, rules, map })).id);
  };
  const presets = optionsOf(PRESETS);
  return html`<${Dialog} title=${beside ? t("A blank map") : t("Blank table")} submit=${t("Create")} onClose=${close} onSubmit=${create}>
    <${TextField} label=${t("Name")} placeholder=${untitled} maxlength="120" value=${name} onInput=${setName} autofocus />
    ${!beside && html`<${Select} label=${t("Rules")} value=${preset} options=${presets} onChange=${choosePreset} />`}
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
    ${!sizeUnit && !beside && html`<${Switch} label=${t("Lengths in inches")} checked=${inches} onChange=${chooseInches} />`}
  <//>`;
}

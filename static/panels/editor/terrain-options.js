import { formatLength, t } from "../../i18n.js";
import { brushWidth } from "../../tools/editor/drawing.js";
import { brushSquares, dropDraft, erasing, paint, terrainShape } from "../../tools/editor/state.js";
import { Field, html, Segmented, Switch, setterOf } from "../../ui/index.js";
import { AreaFields } from "./fields.js";

const SHAPES = [
  { value: "brush", label: t("Brush") },
  { value: "rectangle", label: t("Rectangle") },
  { value: "polygon", label: t("Polygon") },
  { value: "room", label: t("Room") },
];

/** What to paint, and with what. */
export function TerrainOptions() {
  /** @param {import("../../net/types.js").Json} fields */
  const changePaint = (fields) => (paint.value = { ...paint.peek(), ...fields });
  /** @param {typeof terrainShape.value} shape */
  const changeShape = (shape) => {
    dropDraft();
    terrainShape.value = shape;
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const resize = (event) => (brushSquares.value = event.currentTarget.valueAsNumber);
  const erase = setterOf(erasing);
  return html`<${Segmented} inPairs label=${t("Shape")} value=${terrainShape.value} options=${SHAPES} onChange=${changeShape} />
    ${
      terrainShape.value === "brush" &&
      html`<${Field} label=${t("Brush width: {n}", { n: formatLength(brushWidth()) })}>
        <input type="range" min="1" max="10" value=${brushSquares.value} onInput=${resize} />
      <//>`
    }
    ${terrainShape.value === "polygon" && html`<p class="hint">${t("Click each corner, then the first one again.")}</p>`}
    ${terrainShape.value === "room" && html`<p class="hint">${t("Click inside a room to fill it to its walls.")}</p>`}
    ${erasing.value !== "all" && html`<${AreaFields} area=${paint.value} onChange=${changePaint} />`}
    <${Switch} label=${t("Erase")} checked=${Boolean(erasing.value)} onChange=${(/** @type {boolean} */ on) => erase(on ? "all" : "")} />
    ${erasing.value && html`<${Switch} label=${t("Only one kind")} checked=${erasing.value === "kind"} onChange=${(/** @type {boolean} */ on) => erase(on ? "kind" : "all")} />`}`;
}

/** Setting a picture's scale, by dragging over a few of its squares or hexes, or over a known length. */

import { signal } from "@preact/signals";
import { squareSize, surface } from "../../board/bases.js";
import { fit } from "../../board/camera.js";
import { circle, INK, outlined, trace } from "../../board/paint.js";
import { addLayer, addTool } from "../../board/registry.js";
import { distance } from "../../board/shapes.js";
import { SURFACE_NAMES } from "../../board/surfaces/names.js";
import { t, unitName } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { SurfaceField } from "../../panels/editor/surface-field.js";
import { activeTool, compact } from "../../state.js";
import { Button, html, IconButton, NumberField, Segmented, setterOf } from "../../ui/index.js";

/** @import { Point } from "../../net/types.js" */

const span = signal(/** @type {[Point, Point] | null} */ (null));
const isDragging = signal(false);
const method = signal(/** @type {"squares" | "length"} */ ("squares"));
const amount = signal(5);
const wantedUnit = signal("m");

/** Nobody knows a door's width in squares. Where the rules give a square no real length, it is 1.5 m or 5 ft. */
function knownUnits() {
  const { name, per } = view.value.unit;
  const own = { value: name, label: unitName(), per };
  if (name === "m" || name === "ft") return [own];
  const real = [
    { value: "m", label: "m", per: 1.5 / squareSize.value },
    { value: "ft", label: t("ft"), per: 5 / squareSize.value },
  ];
  return [...real, own];
}

const knownUnit = () => knownUnits().find(({ value }) => value === wantedUnit.value) ?? knownUnits()[0];

/** How large the drag takes one of the picture's cells to be. @param {[Point, Point]} ends */
const cellSize = (ends) => surface.value.cells.lengthAcross(...ends) / amount.value;

function leave() {
  activeTool.value = "move";
}

/** @param {Event} event */
async function apply(event) {
  event.preventDefault();
  const ends = span.peek();
  if (!ends) return;
  const scale =
    method.peek() === "squares"
      ? { factor: squareSize.peek() / cellSize(ends), corner: ends[0] }
      : { factor: amount.peek() / knownUnit().per / distance(...ends) };
  if (!(await send({ type: "scale_map", ...scale }))?.legal) return;
  leave();
  fit();
}

function ScaleOptions() {
  const bySquares = method.value === "squares";
  const words = SURFACE_NAMES[view.value.map.surface].scaling;
  const methods = [
    { value: "squares", label: words.cells },
    { value: "length", label: t("Known length") },
  ];
  const hint = bySquares ? words.hint : t("Drag along something whose length you know, such as a door.");
  const methodField = html`<${Segmented} label=${t("Set the scale")} value=${method.value} options=${methods}
    onChange=${setterOf(method)} />`;
  // On a phone the form would cover the picture, so it waits until there is something to measure.
  if (compact.value && (!span.value || isDragging.value))
    return html`<div class="row">${methodField}<${IconButton} icon="close" label=${t("Cancel")} onClick=${leave} /></div>
      <p class="hint">${hint}</p>`;
  return html`<form class="stack editor-options" onSubmit=${apply}>
    <strong>${t("Set the scale")}</strong>
    ${!compact.value && html`<${SurfaceField} />`}
    ${methodField}
    <p class="hint">${hint}</p>
    <${NumberField} label=${bySquares ? words.count : t("Its length")} unit=${bySquares ? "" : knownUnit().label} min=${0.1}
      max=${2000} value=${amount.value} onInput=${setterOf(amount)} />
    ${
      !bySquares &&
      knownUnits().length > 1 &&
      html`<${Segmented} label=${t("Unit")} value=${knownUnit().value} options=${knownUnits()}
        onChange=${setterOf(wantedUnit)} />`
    }
    <div class="row end">
      <${Button} kind="quiet" onClick=${leave}>${t("Cancel")}<//>
      <${Button} kind="primary" type="submit" why=${span.value ? undefined : hint}>${t("Apply")}<//>
    </div>
  </form>`;
}

addTool({
  id: "scale",
  label: t("Set the scale"),
  icon: "ruler",
  roles: ["gm"],
  unlisted: true,
  cursor: "crosshair",
  options: ScaleOptions,
  down: () => true,
  move({ start, at }) {
    isDragging.value = true;
    span.value = distance(start, at) > 0 ? [start, at] : null;
  },
  up() {
    isDragging.value = false;
  },
  cancel() {
    const begun = span.peek() !== null;
    [span.value, isDragging.value] = [null, false];
    return begun;
  },
});

addLayer({
  id: "scale",
  z: 410,
  draw(ctx, scene) {
    if (!span.value) return;
    const [from, to] = span.value;
    ctx.beginPath();
    if (method.value === "length") trace(ctx, span.value);
    else for (const cell of scene.surface.cells.laidOver(from, to, cellSize(span.value))) trace(ctx, cell, true);
    for (const end of span.value) circle(ctx, end, 4 * scene.px);
    outlined(ctx, scene, INK.charge, 1.5);
  },
});

/** Setting a picture's scale, by dragging over a few of its squares or over a known length. */

import { signal } from "@preact/signals";
import { squareSize } from "../../board/bases.js";
import { fit } from "../../board/camera.js";
import { circle, INK, outlined, trace } from "../../board/paint.js";
import { addLayer, addTool } from "../../board/registry.js";
import { distance } from "../../board/shapes.js";
import { t, unitName } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { activeTool } from "../../state.js";
import { Button, html, NumberField, Segmented } from "../../ui/index.js";
import { rectangle } from "./finding.js";

/** @import { Point } from "../../net/types.js" */

const span = signal(/** @type {[Point, Point] | null} */ (null));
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

/** The longer side of the drag, so that it may run along a row of squares or across a block of them. @param {[Point, Point]} ends */
const sideOf = ([from, to]) => Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));

/** @param {Event} event */
async function apply(event) {
  event.preventDefault();
  const ends = span.peek();
  if (!ends) return;
  const scale =
    method.peek() === "squares"
      ? { factor: (amount.peek() * squareSize.peek()) / sideOf(ends), corner: ends[0] }
      : { factor: amount.peek() / knownUnit().per / distance(...ends) };
  if (!(await send({ type: "scale_map", ...scale }))?.legal) return;
  activeTool.value = "move";
  fit();
}

function ScaleOptions() {
  const bySquares = method.value === "squares";
  const methods = [
    { value: "squares", label: t("Squares") },
    { value: "length", label: t("Known length") },
  ];
  const hint = bySquares
    ? t("Drag from one corner of the picture's grid to another, a few squares away.")
    : t("Drag along something whose length you know, such as a door.");
  return html`<form class="stack editor-options" onSubmit=${apply}>
    <strong>${t("Set the scale")}</strong>
    <${Segmented} label=${t("Set the scale")} value=${method.value} options=${methods} onChange=${(/** @type {any} */ next) => (method.value = next)} />
    <p class="hint">${hint}</p>
    <${NumberField} label=${bySquares ? t("Squares covered") : t("Its length")} unit=${bySquares ? "" : knownUnit().label} min=${0.1}
      max=${2000} value=${amount.value} onInput=${(/** @type {number} */ next) => (amount.value = next)} />
    ${
      !bySquares &&
      knownUnits().length > 1 &&
      html`<${Segmented} label=${t("Unit")} value=${knownUnit().value} options=${knownUnits()}
        onChange=${(/** @type {string} */ next) => (wantedUnit.value = next)} />`
    }
    <div class="row end">
      <${Button} kind="quiet" onClick=${() => (activeTool.value = "move")}>${t("Cancel")}<//>
      <${Button} kind="primary" type="submit" why=${span.value ? undefined : hint}>${t("Apply")}<//>
    </div>
  </form>`;
}

addTool({
  id: "scale",
  label: () => t("Set the scale"),
  icon: "ruler",
  roles: ["gm"],
  listed: () => false,
  cursor: "crosshair",
  options: ScaleOptions,
  down: () => true,
  move({ start, at }) {
    span.value = distance(start, at) > 0 ? [start, at] : null;
  },
  cancel() {
    const begun = span.peek() !== null;
    span.value = null;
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
    else traceSquares(ctx, from, to, sideOf(span.value) / amount.value);
    for (const end of span.value) circle(ctx, end, 4 * scene.px);
    outlined(ctx, scene, INK.charge, 1.5);
  },
});

/** The squares that the drag is taken to cover, to compare with the picture's. @type {(path: CanvasPath, from: Point, to: Point, side: number) => void} */
function traceSquares(path, from, to, side) {
  const [columns, rows] = [0, 1].map((i) => Math.min(40, Math.max(1, Math.round(Math.abs(to[i] - from[i]) / side))));
  const [dx, dy] = [0, 1].map((i) => (to[i] < from[i] ? -side : side));
  for (let i = 1; i <= columns; i++) trace(path, rectangle(from, [from[0] + i * dx, from[1] + rows * dy]), true);
  for (let i = 1; i < rows; i++) trace(path, rectangle(from, [from[0] + columns * dx, from[1] + i * dy]), true);
}

// Area templates: a circle, a cone or a line, dragged out from its origin. The server says whom one touches.
import { computed, signal } from "@preact/signals";
import { answerTo } from "../board/answers.js";
import { centreOf, modelAt, modelById, radiusOf, squareSize, surface } from "../board/bases.js";
import { nameOf } from "../board/models/base.js";
import { circle, INK, outlined } from "../board/paint.js";
import { addLayer, addTool } from "../board/registry.js";
import { bearing, distance, rounded, towards } from "../board/shapes.js";
import { SideMark } from "../board/sides.js";
import { openAreaDialog } from "../board/talk/area-dialog.js";
import {
  draft,
  drawingAt,
  drawings,
  dropDraft,
  erase,
  finishDraft,
  ink,
  isTemplate,
  mayErase,
} from "../board/talk/drawings.js";
import { InkPicker } from "../board/talk/inks.js";
import { t, tn } from "../i18n.js";
import { isGm, view } from "../net/session.js";
import { activeTool } from "../state.js";
import { Button, html, LengthField, NumberField, Segmented, setterOf } from "../ui/index.js";

/** @import { Pointer } from "../board/registry.js" */
/** @import { Point } from "../net/types.js" */
/** @import { Touch } from "../board/talk/area-dialog.js" */

const shape = signal(/** @type {"circle" | "cone" | "line"} */ ("circle"));
const spread = signal(60);
/** A line's width in map units; 0 is one square. */
const width = signal(0);
const chosenId = signal(/** @type {string | undefined} */ (undefined));
/** Where a first tap has put the origin. @type {Point | undefined} */
let anchor;

const chosen = computed(() => drawings.value.find(({ id }) => id === chosenId.value));

const touched = answerTo(() => {
  const template = activeTool.value === "template" && (draft.value ?? chosen.value);
  if (!template) return null;
  const { kind, points, spread, width } = template;
  return { type: "touched", kind, points, spread, width };
});
const touches = computed(() =>
  /** @type {Touch[]} */ (touched.value?.models ?? []).filter(({ model }) => modelById(model)),
);

/** The middle of a model, or of a square, or a square's corner; anywhere with Alt. @type {(at: Point, pointer: Pointer) => Point} */
function originAt(at, { alt }) {
  const model = alt ? undefined : modelAt(at);
  if (model) return centreOf(model);
  return alt ? rounded(at) : surface.peek().originNear(at);
}

/** @type {(origin: Point, pointer: Pointer) => void} */
function stretch(origin, { at, alt }) {
  const step = alt ? 0.01 : surface.peek().lengthStep(view.peek().unit.per);
  const length = Math.max(step, Math.round(distance(origin, at) / step) * step);
  const points = [origin, towards(origin, bearing(origin, at), length)];
  draft.value = { kind: shape.peek(), colour: ink.peek(), points, spread: spread.peek(), width: width.peek() };
}

function Touched() {
  const template = chosen.value;
  if (!draft.value && !template) return html`<p class="hint">${t("Drag from the origin, or tap a template.")}</p>`;
  return html`<p role="status"><strong>${tn("Touches {n} model", "Touches {n} models", touches.value.length)}</strong></p>
    <ul class="touched">
      ${touches.value.map(({ model: id, sheltered }) => {
        const model = view.value.models[id];
        const name = sheltered ? t("{name} (behind a wall)", { name: nameOf(model) }) : nameOf(model);
        return html`<li key=${id}><${SideMark} side=${model.side} /> ${name}</li>`;
      })}
    </ul>
    ${
      template &&
      html`<div class="row">
        ${isGm && touches.value.length > 0 && html`<${Button} small kind="primary" onClick=${() => openAreaDialog(touches.value, template.points[0])}>${t("Apply to them")}<//>`}
        ${mayErase(template) && html`<${Button} small icon="trash" onClick=${() => erase([template])}>${t("Erase")}<//>`}
      </div>`
    }`;
}

function TemplateOptions() {
  const options = [
    { value: "circle", label: t("Circle") },
    { value: "cone", label: t("Cone") },
    { value: "line", label: t("Line") },
  ];
  return html`<${Segmented} label=${t("Area template")} value=${shape.value} options=${options} onChange=${setterOf(shape)} />
    ${shape.value === "cone" && html`<${NumberField} label=${t("Angle")} unit="°" min=${1} max=${180} value=${spread.value} onInput=${setterOf(spread)} />`}
    ${shape.value === "line" && html`<${LengthField} label=${t("Width")} min=${0.1} max=${1000} value=${width.value || squareSize.value} onInput=${setterOf(width)} />`}
    <${InkPicker} />
    <${Touched} />`;
}

addTool({
  id: "template",
  label: t("Area template"),
  icon: "template",
  key: "t",
  order: 40,
  cursor: "crosshair",
  options: TemplateOptions,
  down() {},
  move: (pointer) => stretch(anchor ?? originAt(pointer.start, pointer), pointer),
  hover: (pointer) => anchor && stretch(anchor, pointer),
  async up(pointer) {
    if (!pointer.moved && !anchor) {
      chosenId.value = drawingAt(pointer.at, pointer.slop, drawings.peek().filter(isTemplate))?.id;
      if (chosenId.peek()) return;
      anchor = originAt(pointer.at, pointer);
      return stretch(anchor, pointer);
    }
    if (anchor) stretch(anchor, pointer);
    anchor = undefined;
    chosenId.value = await finishDraft();
  },
  cancel() {
    anchor = undefined;
    return dropDraft();
  },
});

addLayer({
  id: "touched",
  z: 365,
  draw(ctx, scene) {
    for (const { model: id, sheltered } of touches.value) {
      const model = scene.view.models[id];
      ctx.beginPath();
      circle(ctx, centreOf(model), radiusOf(model) + 4 * scene.px);
      outlined(ctx, scene, INK.light, sheltered ? 1 : 2.5, sheltered ? [3, 5] : []);
    }
  },
});

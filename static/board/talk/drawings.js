// Strokes, labels and area templates on the board, and the one that this user is making.
import { computed, signal } from "@preact/signals";
import { formatLength } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { preference } from "../../state.js";
import { squareSize } from "../bases.js";
import { circle, fill, label, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { bearing, distance, distanceToLine, isInside, towards } from "../shapes.js";

/** @import { Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */
/** @typedef {{kind: Drawing["kind"], points: Point[], colour: string, text?: string, spread?: number, width?: number}} Sketch */
/** @typedef {import("../../net/types.js").Drawing} Drawing */

const LABEL_PX = 15;

const byId = computed(() => /** @type {Record<string, Drawing>} */ (view.value.drawings ?? {}));
export const drawings = computed(() => Object.values(byId.value));
export const draft = signal(/** @type {Sketch | null} */ (null));
export const ink = preference("ink", "#ffc53d");

/** @type {(sketch: Sketch) => boolean} */
export const isTemplate = ({ kind }) => kind !== "stroke" && kind !== "label";

/** @type {(drawing: Drawing) => boolean} */
export const mayErase = ({ seat }) => isGm || seat === view.value.you.seat;

/** Puts the draft on the board, and shows it until the server has it. @returns {Promise<string | undefined>} Its id. */
export async function finishDraft() {
  const sketch = draft.peek();
  const ruling = sketch && (await send({ type: "draw", ...sketch }));
  if (draft.peek() === sketch) draft.value = null;
  return ruling?.drawing;
}

export function dropDraft() {
  const had = draft.peek();
  draft.value = null;
  return had;
}

/** @param {Drawing[]} unwanted */
export const erase = (unwanted) => send({ type: "erase_drawings", drawings: unwanted.map(({ id }) => id) });

/** The edge of a template. @type {(template: Sketch) => Point[]} */
function edgeOf({ kind, points: [origin, end], spread = 60, width }) {
  const [way, length, half] = [bearing(origin, end), distance(origin, end), (width || squareSize.value) / 2];
  if (kind === "line") {
    return [
      towards(origin, way + 90, half),
      towards(end, way + 90, half),
      towards(end, way - 90, half),
      towards(origin, way - 90, half),
    ];
  }
  const opening = kind === "cone" ? spread : 360;
  const arc = Array.from({ length: 73 }, (_, i) => towards(origin, way + opening * (i / 72 - 0.5), length));
  return kind === "cone" ? [origin, ...arc] : arc;
}

/** The topmost drawing under a point. @type {(at: Point, slop: number, among: Drawing[]) => Drawing | undefined} */
export const drawingAt = (at, slop, among) =>
  among.findLast((drawing) =>
    isTemplate(drawing)
      ? isInside(at, edgeOf(drawing))
      : distanceToLine(at, drawing.points) <= slop * (drawing.kind === "label" ? 4 : 1.5),
  );

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, sketch: Sketch) => void} */
function drawSketch(ctx, scene, sketch) {
  const { kind, points, colour, text = "" } = sketch;
  ctx.beginPath();
  if (kind === "label") return label(ctx, scene, text, points[0], { size: LABEL_PX, colour });
  if (kind === "stroke") {
    trace(ctx, [points[0], ...points]);
    return outlined(ctx, scene, colour, 3);
  }
  trace(ctx, edgeOf(sketch), true);
  fill(ctx, `${colour}38`);
  circle(ctx, points[0], 2 * scene.px);
  outlined(ctx, scene, colour, 2);
  label(ctx, scene, formatLength(distance(points[0], points[1])), points[1], { colour });
}

addLayer({
  id: "drawings",
  z: 190,
  draw(ctx, scene) {
    for (const drawing of drawings.value) drawSketch(ctx, scene, drawing);
  },
});

addLayer({ id: "draft", z: 360, draw: (ctx, scene) => draft.value && drawSketch(ctx, scene, draft.value) });

// The ruler. An end that is put on a model measures from the edge of its base; the server does the measuring.
import { signal } from "@preact/signals";
import { answerTo } from "../board/answers.js";
import { modelAt, modelById } from "../board/bases.js";
import { circle, INK, label, outlined, trace } from "../board/paint.js";
import { addLayer, addTool } from "../board/registry.js";
import { between, rounded } from "../board/shapes.js";
import { formatLength, t } from "../i18n.js";
import { html } from "../ui/index.js";

/** @import { Pointer } from "../board/registry.js" */
/** @typedef {string | import("../net/types.js").Point} End A model's id, or a point. */

/** `open` while one end has been tapped and the other has not. */
const ends = signal(/** @type {{from: End, to: End, open?: boolean} | null} */ (null));

/** @type {(pointer: Pointer, at?: import("../net/types.js").Point) => End} */
const endAt = (pointer, at = pointer.at) =>
  (pointer.alt ? undefined : modelAt(at, pointer.slop / 2)?.id) ?? rounded(at);

/** @type {(name: string, end?: End) => object} */
const fieldFor = (name, end) => ({ [`${name}_${typeof end === "string" ? "model" : "point"}`]: end });

const measure = answerTo(() => {
  const { from, to } = ends.value ?? {};
  const usable = [from, to].every((end) => (typeof end === "string" ? modelById(end) : end));
  return usable && String(from) !== String(to)
    ? { type: "measure", ...fieldFor("from", from), ...fieldFor("to", to) }
    : null;
});

function Reading() {
  const text = measure.value ? formatLength(measure.value.gap) : t("Drag, or tap two spots or models.");
  return html`<p class="ruler-reading" role="status">${text}</p>`;
}

addTool({
  id: "ruler",
  label: t("Ruler"),
  icon: "ruler",
  key: "r",
  order: 20,
  cursor: "crosshair",
  options: Reading,
  down() {},
  move(pointer) {
    ends.value = { from: endAt(pointer, pointer.start), to: endAt(pointer) };
  },
  up(pointer) {
    const [last, here] = [ends.peek(), endAt(pointer)];
    if (!pointer.moved) ends.value = last?.open ? { from: last.from, to: here } : { from: here, to: here, open: true };
  },
  hover(pointer) {
    const last = ends.peek();
    if (last?.open) ends.value = { ...last, to: endAt(pointer) };
  },
  cancel() {
    const had = ends.peek();
    ends.value = null;
    return had;
  },
});

addLayer({
  id: "ruler",
  z: 430,
  draw(ctx, scene) {
    const [from, reading] = [ends.value?.from, measure.value];
    const dots = reading ? [reading.from, reading.to] : Array.isArray(from) ? [from] : [];
    trace(ctx, dots);
    for (const dot of dots) circle(ctx, dot, 3 * scene.px);
    outlined(ctx, scene, INK.light, 2, reading?.clear === false ? [6, 6] : []);
    if (reading)
      label(ctx, scene, formatLength(reading.gap), between(reading.from, reading.to, 0.5), {
        size: 14,
        dy: -18,
      });
  },
});

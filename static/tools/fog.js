// The GM reveals or covers ground: by dragging a rectangle, or by drawing round it.
import { signal } from "@preact/signals";
import { INK, outlined, trace } from "../board/paint.js";
import { addLayer, addTool } from "../board/registry.js";
import { distance, rectangle, rounded } from "../board/shapes.js";
import { t } from "../i18n.js";
import { send, view } from "../net/session.js";
import { covering, FogOptions, freehand } from "../panels/fog/options.js";

/** @typedef {import("../board/shapes.js").Point} Point */

const MOST_POINTS = 1000;
const outline = signal(/** @type {Point[]} */ ([]));

addTool({
  id: "fog",
  label: t("Fog and light"),
  icon: "eye",
  roles: ["gm"],
  order: 70,
  cursor: "crosshair",
  options: FogOptions,
  down({ at }) {
    if (!view.value.rules.fog) return false;
    outline.value = [at];
    return true;
  },
  move({ at, start, slop }) {
    const drawn = outline.value;
    if (!drawn.length) return;
    if (!freehand.value) outline.value = rectangle(start, at);
    else if (drawn.length < MOST_POINTS && distance(drawn[drawn.length - 1], at) > slop) outline.value = [...drawn, at];
  },
  up({ moved }) {
    const points = outline.value.map(rounded);
    outline.value = [];
    if (moved && points.length > 2) send({ type: "paint_fog", points, cover: covering.value });
  },
  cancel() {
    const wasDrawing = outline.value.length > 0;
    outline.value = [];
    return wasDrawing;
  },
});

addLayer({
  id: "fog-outline",
  z: 420,
  draw(ctx, scene) {
    if (outline.value.length < 2) return;
    trace(ctx, outline.value, true);
    ctx.fillStyle = covering.value ? "rgb(20 22 28 / 0.5)" : "rgb(255 250 240 / 0.25)";
    ctx.fill();
    outlined(ctx, scene, INK.light, 1.5, [6, 5]);
  },
});

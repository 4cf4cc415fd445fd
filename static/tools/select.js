// Selecting several models with a box.
import { effect, signal } from "@preact/signals";
import { allModels, centreOf, modelAt, modelById } from "../board/bases.js";
import { INK, outlined } from "../board/paint.js";
import { addLayer, addTool } from "../board/registry.js";
import { boxOf, isWithin } from "../board/shapes.js";
import { t } from "../i18n.js";
import { controls } from "../net/session.js";
import { activeTool, selection } from "../state.js";

/** @import { Pointer } from "../board/registry.js" */

const box = signal(/** @type {import("../board/shapes.js").Box | null} */ (null));

/** @param {string} id */
export function toggleSelected(id) {
  const chosen = selection.peek();
  selection.value = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
}

export const boxing = {
  /** @param {Pointer} pointer */
  move({ start, at }) {
    box.value = boxOf([start, at]);
  },
  /** @param {Pointer} pointer */
  up({ start, at, moved, slop, shift }) {
    box.value = null;
    const tapped = moved ? undefined : modelAt(at, slop);
    if (tapped) toggleSelected(tapped.id);
    if (!moved) return;
    const caught = allModels
      .peek()
      .filter((model) => controls(model.id) && isWithin(boxOf([start, at]), centreOf(model)));
    selection.value = [...new Set([...(shift ? selection.peek() : []), ...caught.map((model) => model.id)])];
    activeTool.value = "move";
  },
  cancel() {
    box.value = null;
  },
};

addTool({
  id: "select",
  label: t("Select several"),
  icon: "marquee",
  key: "m",
  roles: ["gm"],
  order: 15,
  cursor: "crosshair",
  down() {},
  ...boxing,
});

addLayer({
  id: "selection-box",
  z: 410,
  draw(ctx, scene) {
    if (!box.value) return;
    const [left, bottom, right, top] = box.value;
    ctx.rect(left, bottom, right - left, top - bottom);
    ctx.fillStyle = "#ffffff20";
    ctx.fill();
    outlined(ctx, scene, INK.light, 1, [5, 4]);
  },
});

// A model that has left the table, or has slipped out of sight, is no longer selected.
effect(() => {
  const present = selection.value.filter((id) => modelById(id));
  if (present.length < selection.value.length) selection.value = present;
});

// A number rises from a model whose hit points change. The view has them only for those who may know.
import { effect } from "@preact/signals";
import { formatNumber } from "../../i18n.js";
import { view } from "../../net/session.js";
import { reducedMotion } from "../../state.js";
import { centreOf } from "../bases.js";
import { arrivalOf } from "../models/glide.js";
import { label } from "../paint.js";
import { addLayer } from "../registry.js";

/** @import { View } from "../../net/types.js" */

const LASTS_MS = 1100;
const RISE_PX = 30;

/** @type {Map<string, {change: number, began: number}>} */
const rising = new Map();

/** Not an undo, a redo or a step back in the replay. @type {(before: View, after: View) => boolean} */
function wentOn(before, after) {
  const undone = new Map(before.log.map((entry) => [entry.seq, entry.undone]));
  const isNewer = (after.log.at(-1)?.seq ?? -1) > (before.log.at(-1)?.seq ?? -1);
  return isNewer && after.log.every((entry) => entry.undone === (undone.get(entry.seq) ?? false));
}

let shown = view.peek();
effect(() => {
  const [before, after] = [shown, view.value];
  shown = after;
  if (before.models === after.models || reducedMotion.peek() || !wentOn(before, after)) return;
  for (const { id, hp } of Object.values(after.models)) {
    const was = before.models[id]?.hp;
    if (typeof hp === "number" && typeof was === "number" && hp !== was) {
      rising.set(id, { change: hp - was, began: arrivalOf(id) });
    }
  }
});

addLayer({
  id: "wounds",
  z: 390,
  draw(ctx, scene) {
    for (const [id, { change, began }] of rising) {
      const [model, time] = [scene.view.models[id], (scene.now - began) / LASTS_MS];
      if (!model || time >= 1) {
        rising.delete(id);
        continue;
      }
      scene.animate();
      if (time < 0) continue;
      ctx.globalAlpha = Math.min(1, (1 - time) * 4);
      label(ctx, scene, `${change > 0 ? "+" : "−"}${formatNumber(Math.abs(change))}`, centreOf(model), {
        size: 17,
        plate: change > 0 ? "#1d6b34" : "#a3261a",
        dy: -12 - RISE_PX * time * (2 - time),
      });
    }
  },
});

// Under real miniatures: where the model whose turn it is stands, and how far it can go.
import { view } from "../../net/session.js";
import { answerTo } from "../answers.js";
import { centreOf, modelById, modelsOf } from "../bases.js";
import { SURE } from "../layers/reach.js";
import { INK, outlined } from "../paint.js";
import { addLayer } from "../registry.js";
import { paintRegion, regionOf } from "../tactics/regions.js";
import { underMiniatures } from "./miniatures.js";

export const activeReach = answerTo(() =>
  underMiniatures.value && view.value.active.length ? { type: "active_reach" } : null,
);

addLayer({
  id: "active-reach",
  z: 130,
  draw(ctx, scene) {
    const [reach, model] = [activeReach.value, modelById(activeReach.value?.model ?? null)];
    if (!underMiniatures.value) return;
    // The last answer stands until the next has come.
    if (reach && model && scene.view.active.includes(model.id) && String(reach.from) === String(model.at))
      paintRegion(ctx, scene, regionOf(reach, model.width), SURE);
    ctx.beginPath();
    for (const active of modelsOf(scene.view.active)) scene.surface.traceRing(ctx, centreOf(active), active.width, 0);
    outlined(ctx, scene, INK.selected, 3);
  },
});

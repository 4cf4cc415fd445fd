// Cones of vision: of the selected model, the one pointed at, a charge's targets and a model that is being turned.
import { computed } from "@preact/signals";
import { selectedModel } from "../../state.js";
import { answerTo } from "../answers.js";
import { allModels, centreOf, facingMatters, fromCm, houseRules, modelById } from "../bases.js";
import { held, pointed, turning } from "../drag.js";
import { fill, keepToTheMap, stroke, trace } from "../paint.js";
import { hairline } from "../painter.js";
import { showAllCones } from "../preferences.js";
import { addLayer } from "../registry.js";
import { restingOn } from "../resting.js";
import { cornersRound, radians } from "../shapes.js";
import { reach } from "../tactics/answers.js";
import { markUnexplored } from "../unexplored.js";

/** @import { Scene } from "../registry.js" */

const beingTurned = computed(() => turning.value?.model);

/** The ids of the models whose cones are shown while no charge is aimed. */
const watchers = computed(() => {
  if (!facingMatters.value) return [];
  if (showAllCones.value) return allModels.value.map((model) => model.id);
  return held.value
    ? []
    : [...new Set([pointed.value, selectedModel.value?.id])].flatMap((id) => modelById(id)?.id ?? []);
});

const watcherCones = answerTo(() => (watchers.value.length ? { type: "overlay", cones: watchers.value } : null));
const targetCones = answerTo(() =>
  facingMatters.value && restingOn.value ? { type: "overlay", cones: restingOn.value } : null,
);

const watched = computed(() =>
  watchers.value.filter((id) => id !== beingTurned.value).map((id) => watcherCones.value?.cones[id] ?? []),
);
const aimedAt = computed(() => Object.values(targetCones.value?.cones ?? {}));

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, light: string) => void} */
function lightCone(ctx, scene, light) {
  keepToTheMap(ctx, scene);
  fill(ctx, light);
  stroke(ctx, "#fff6c8a0", hairline(ctx));
}

addLayer({
  id: "cones",
  z: 160,
  extent: () => watched.value.flat(),
  draw(ctx, scene) {
    for (const cone of watched.value) trace(ctx, cone, true);
    lightCone(ctx, scene, "#fff6c820");
    // A reach that is on show says it already.
    if (watchers.value.length === 1 && !reach.value)
      markUnexplored(ctx, scene, watcherCones.value?.unexplored[watchers.value[0]]);
  },
});

addLayer({
  id: "cones-in-hand",
  z: 165,
  extent() {
    const model = modelById(beingTurned.value);
    return [
      ...aimedAt.value.flat(),
      ...cornersRound(model ? [centreOf(model)] : [], fromCm(houseRules.value.vision_cm)),
    ];
  },
  margin: 2,
  draw(ctx, scene) {
    const model = modelById(beingTurned.value);
    for (const cone of aimedAt.value) trace(ctx, cone, true);
    if (model && turning.value) {
      // The server has not cut this one by the walls yet.
      const [centre, { facing }, { vision_deg, vision_cm }] = [centreOf(model), turning.value, houseRules.value];
      ctx.moveTo(...centre);
      ctx.arc(...centre, fromCm(vision_cm), radians(facing - vision_deg / 2), radians(facing + vision_deg / 2));
      ctx.closePath();
    }
    lightCone(ctx, scene, "#fff6c82c");
  },
});

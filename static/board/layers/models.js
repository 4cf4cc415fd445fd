// The models that take no part in the action that is playing, and the names of all that stay where they are.
import { computed } from "@preact/signals";
import { selection } from "../../state.js";
import { centreOf } from "../bases.js";
import { pointed } from "../drag.js";
import { drawFigures, place } from "../models/figures.js";
import { drawNames } from "../models/names.js";
import { actors, stayingPut } from "../motion/playing.js";
import { showNames } from "../preferences.js";
import { addLayer } from "../registry.js";
import { isWithin } from "../shapes.js";
import { approaches } from "../tactics/answers.js";

/** The enemy round whose base the ways to charge it are drawn, and the room that its name leaves them. */
const ringed = computed(() => (approaches.value?.arcs?.length ? approaches.value.target : null));
const RING_PX = 8;

addLayer({
  id: "models",
  z: 200,
  draw(ctx, scene) {
    const placed = stayingPut.value
      .map((model) => place({ model, centre: centreOf(model), facing: model.facing }, scene))
      .filter(({ centre, radius }) => isWithin(scene.bounds, centre, radius + 60 * scene.px));
    const inFocus = [pointed.value, selection.value.length === 1 ? selection.value[0] : null];
    drawFigures(
      ctx,
      scene,
      placed.filter(({ model }) => !actors.value.has(model.id)),
    );
    const walked = [...actors.value.values()].flatMap(({ before, after, cues }) =>
      cues
        .flatMap((cue) => (cue.kind === "walk" ? cue.path : []))
        .map((spot) => ({ centre: spot, radius: ((after ?? before)?.width ?? 0) / 2 })),
    );
    const named = placed.map((one) =>
      one.model.id === ringed.value ? { ...one, radius: one.radius + RING_PX * scene.px } : one,
    );
    drawNames(ctx, scene, named, inFocus, showNames.value, walked);
  },
});

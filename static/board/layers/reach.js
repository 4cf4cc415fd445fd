// Everywhere that the model in hand can end its move, and more faintly where an advance or a faster pace could take it.
import { centreOf, modelById } from "../bases.js";
import { INK, label } from "../paint.js";
import { addLayer } from "../registry.js";
import { cornersRound, plus } from "../shapes.js";
import { furtherReach, mover, reach } from "../tactics/answers.js";
import { paintRegion, regionOf } from "../tactics/regions.js";
import { markUnexplored } from "../unexplored.js";

/** @import { Point } from "../shapes.js" */

export const SURE = { fill: `${INK.legal}38`, edge: INK.legal, width: 1.5, casing: "#0b3d36a0" };
const FURTHER = { fill: `${INK.legal}1a`, edge: "#b8fff2c0", width: 1, dash: [5, 5] };
/** A square that is drawn smaller than this, in pixels, has no room for a mark. */
const LEAST_SQUARE_PX = 22;

addLayer({
  id: "reach",
  z: 130,
  extent() {
    const [model, widest] = [modelById(mover.value), furtherReach.value ?? reach.value];
    if (!model || !widest) return [];
    const points = [...(widest.outline ?? []).flat(), ...(widest.squares ?? [])];
    return cornersRound(/** @type {Point[]} */ (points), model.width + 1);
  },
  draw(ctx, scene) {
    const [model, sure, further] = [modelById(mover.value), reach.value, furtherReach.value];
    if (!model || !sure) return;
    if (further) paintRegion(ctx, scene, regionOf(further, model.width), FURTHER);
    paintRegion(ctx, scene, regionOf(sure, model.width), SURE);
    markUnexplored(ctx, scene, further?.unexplored ?? sure.unexplored);
    if (1 / scene.px < LEAST_SQUARE_PX) return;
    for (const at of sure.risky ?? []) {
      const corner = plus(centreOf(model, at), scene.surface.pinOffset);
      label(ctx, scene, "!", corner, { size: 9, colour: INK.warning });
    }
  },
});

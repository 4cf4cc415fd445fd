// Where enemies could charge or strike next turn, hatched, and where they could hit from afar, tinted.
// Pointing at one of them shows its share alone.
import { modelById } from "../bases.js";
import { pointed } from "../drag.js";
import { INK, keepToTheMap } from "../paint.js";
import { addLayer } from "../registry.js";
import { furtherThreats, prey, threats } from "../tactics/answers.js";
import { paintRegion, regionOf } from "../tactics/regions.js";

/** @import { ThreatsAnswer } from "../../net/types.js" */

const HATCH_PX = 10;

/** @type {CanvasPattern | null} */
let hatch = null;

/** Stripes that keep their size on the screen. @param {CanvasRenderingContext2D} ctx @param {number} px */
function hatching(ctx, px) {
  if (!hatch) {
    const tile = Object.assign(document.createElement("canvas"), { width: HATCH_PX, height: HATCH_PX });
    const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
    pen.fillStyle = "#d8301c1c";
    pen.fillRect(0, 0, HATCH_PX, HATCH_PX);
    pen.strokeStyle = "#c4261390";
    for (const shift of [-HATCH_PX, 0, HATCH_PX]) {
      pen.moveTo(shift, 0);
      pen.lineTo(shift + HATCH_PX, HATCH_PX);
    }
    pen.stroke();
    hatch = /** @type {CanvasPattern} */ (ctx.createPattern(tile, "repeat"));
  }
  hatch.setTransform(new DOMMatrix().scale(px));
  return hatch;
}

/** @param {ThreatsAnswer} answer */
const inFocus = (answer) => answer.threats.find(({ by }) => by === pointed.value) ?? answer;

addLayer({
  id: "threats",
  z: 140,
  draw(ctx, scene) {
    const [model, sure, further] = [modelById(prey.value), threats.value, furtherThreats.value];
    if (!model || !sure) return;
    keepToTheMap(ctx, scene);
    /** @param {ThreatsAnswer} answer */
    const region = (answer) => regionOf(inFocus(answer), model.width);
    const afar = { fill: "#8a2bff26", edge: "#c47dff", width: 2, dash: [8, 5], casing: "#3b1266b0" };
    paintRegion(ctx, scene, regionOf(inFocus(sure).shots, model.width), afar);
    if (further) paintRegion(ctx, scene, region(further), { edge: "#c42613c0", width: 1.5, dash: [2, 5] });
    const look = { fill: hatching(ctx, scene.px), edge: INK.refused, width: 1.5, casing: "#4d0f07a0" };
    paintRegion(ctx, scene, region(sure), look);
  },
});

// Where enemies could charge or strike next turn, hatched, and where they could hit from afar, dotted.
// Pointing at one of them shows its share alone.
import { computed } from "@preact/signals";
import { hovered } from "../../state.js";
import { modelById } from "../bases.js";
import { held } from "../drag.js";
import { INK, keepToTheMap } from "../paint.js";
import { addLayer } from "../registry.js";
import { furtherThreats, prey, threats } from "../tactics/answers.js";
import { paintRegion, regionOf } from "../tactics/regions.js";

/** @import { ThreatsAnswer } from "../../net/types.js" */

const TILE_PX = 10;

/**
 * A pattern that keeps its size on the screen.
 * @param {(pen: CanvasRenderingContext2D) => void} paintTile
 * @returns {(ctx: CanvasRenderingContext2D, px: number) => CanvasPattern}
 */
function patternOf(paintTile) {
  const tile = Object.assign(document.createElement("canvas"), { width: TILE_PX, height: TILE_PX });
  paintTile(/** @type {CanvasRenderingContext2D} */ (tile.getContext("2d")));
  let /** @type {CanvasPattern | undefined} */ pattern;
  return (ctx, px) => {
    pattern ??= /** @type {CanvasPattern} */ (ctx.createPattern(tile, "repeat"));
    pattern.setTransform(new DOMMatrix().scale(px));
    return pattern;
  };
}

const hatching = patternOf((pen) => {
  pen.fillStyle = "#d8301c1c";
  pen.fillRect(0, 0, TILE_PX, TILE_PX);
  pen.strokeStyle = "#c4261390";
  for (const shift of [-TILE_PX, 0, TILE_PX]) {
    pen.moveTo(shift, 0);
    pen.lineTo(shift + TILE_PX, TILE_PX);
  }
  pen.stroke();
});

// A violet tint would turn grass grey.
const dots = patternOf((pen) => {
  pen.fillStyle = "#8a12f0a0";
  pen.arc(TILE_PX / 4, (3 * TILE_PX) / 4, 1.2, 0, 2 * Math.PI);
  pen.fill();
});

const singledOut = computed(() => (held.value ? null : hovered.value));

/** @param {ThreatsAnswer} answer */
const inFocus = (answer) => answer.threats.find(({ by }) => by === singledOut.value) ?? answer;

addLayer({
  id: "threats",
  z: 140,
  draw(ctx, scene) {
    const [model, sure, further] = [modelById(prey.value), threats.value, furtherThreats.value];
    if (!model || !sure) return;
    keepToTheMap(ctx, scene);
    /** @param {ThreatsAnswer} answer */
    const region = (answer) => regionOf(inFocus(answer), model.width);
    const afar = { fill: dots(ctx, scene.px), edge: "#c47dff", width: 2, dash: [8, 5], casing: "#3b1266b0" };
    paintRegion(ctx, scene, regionOf(inFocus(sure).shots, model.width), afar);
    if (further) paintRegion(ctx, scene, region(further), { edge: "#c42613c0", width: 1.5, dash: [2, 5] });
    const look = { fill: hatching(ctx, scene.px), edge: INK.refused, width: 1.5, casing: "#4d0f07a0" };
    paintRegion(ctx, scene, region(sure), look);
  },
});

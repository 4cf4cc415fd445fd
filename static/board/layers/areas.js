// The areas of abilities that stay on the map, such as a fire or a fog.
import { localName } from "../../i18n.js";
import { INK, label, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { boxOf, middleOf } from "../shapes.js";

/** @import { Scene } from "../registry.js" */
/** @import { Point } from "../../net/types.js" */

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, rings: Point[][], colour: string, dash?: number[]) => void} */
export function drawArea(ctx, scene, rings, colour, dash) {
  ctx.beginPath();
  for (const ring of rings) trace(ctx, ring, true);
  ctx.fillStyle = `${colour}40`;
  ctx.fill("evenodd");
  outlined(ctx, scene, colour, 2, dash);
}

addLayer({
  id: "areas",
  z: 150,
  draw(ctx, scene) {
    for (const { name, area } of scene.view.areas) {
      drawArea(ctx, scene, area, INK.warning, [8, 5]);
      // At its upper edge, because models stand in its middle.
      const box = boxOf(area.flat());
      label(ctx, scene, localName(name), [middleOf(box)[0], box[3]]);
    }
  },
});

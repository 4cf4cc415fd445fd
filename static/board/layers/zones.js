// The rings of the Zone of Control, cones of vision and squeeze lanes. Only those that matter now are strong.
import { computed } from "@preact/signals";
import { view } from "../../net/session.js";
import { hovered, selectedModel } from "../../state.js";
import { answerTo } from "../answers.js";
import { allModels, centreOf, facingMatters, fromCm, houseRules, modelById, radiusOf, zonesInPlay } from "../bases.js";
import { drag, held, turning } from "../drag.js";
import { poseOf } from "../models/glide.js";
import { circle, trace } from "../paint.js";
import { showAllCones } from "../preferences.js";
import { addLayer } from "../registry.js";
import { distance, isWithin, radians } from "../shapes.js";
import { areOpposed, sideLook } from "../sides.js";
import { fill, stroke } from "../terrain/motifs.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** How far beyond its movement a held model's enemies are still drawn strongly, in squares. */
const NEAR_SQUARES = 8;

const mover = computed(() => modelById(held.value) ?? selectedModel.value ?? modelById(view.value.active[0]));
const targets = computed(() => JSON.stringify(drag.value?.targets ?? []));

/** The ids of the models whose cones are drawn. */
const watchers = computed(() => {
  if (!facingMatters.value) return [];
  if (showAllCones.value) return allModels.value.map((model) => model.id);
  const ids = held.value ? JSON.parse(targets.value) : [hovered.value, selectedModel.value?.id];
  return /** @type {string[]} */ ([...new Set(ids)].filter((id) => modelById(id)));
});

const overlay = answerTo(() => {
  const wanted = watchers.value.length || (zonesInPlay.value && held.value);
  return wanted ? { type: "overlay", model: held.value, cones: watchers.value } : null;
});

/** @type {(path: CanvasPath, scene: Scene, centre: Point, reach: number) => void} */
function ring(path, { grid }, [x, y], reach) {
  if (grid) path.rect(x - reach, y - reach, 2 * reach, 2 * reach);
  else circle(path, [x, y], reach);
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, strong: boolean) => void} */
function drawRings(ctx, scene, model, strong) {
  const [{ zone_cm, inner_cm }, { colour, shade }] = [houseRules.value, sideLook(model.side)];
  const [outer, inner] = [zone_cm, inner_cm].map((cm) => radiusOf(model) + fromCm(cm));
  const { centre } = poseOf(model, scene);
  if (!isWithin(scene.bounds, centre, outer)) return;
  ctx.beginPath();
  ring(ctx, scene, centre, outer);
  if (strong) fill(ctx, `${colour}30`);
  // A line of one canvas pixel is far quicker to draw than a wider one, and most rings are faint.
  stroke(ctx, strong ? shade : `${shade}80`, (strong ? 1.6 : 1 / devicePixelRatio) * scene.px);
  ctx.beginPath();
  ring(ctx, scene, centre, inner);
  ctx.setLineDash(strong ? [4 * scene.px, 4 * scene.px] : []);
  stroke(ctx, strong ? shade : `${shade}40`, (strong ? 1 : 1 / devicePixelRatio) * scene.px);
  ctx.setLineDash([]);
}

addLayer({
  id: "cones",
  z: 160,
  draw(ctx, scene) {
    const turned = turning.value;
    for (const model of watchers.value.map(modelById)) {
      if (!model || model.defeated) continue;
      ctx.beginPath();
      if (turned?.model === model.id) {
        // The server has not cut this one by the walls yet.
        const [centre, { vision_deg, vision_cm }] = [centreOf(model), houseRules.value];
        ctx.moveTo(...centre);
        ctx.arc(
          ...centre,
          fromCm(vision_cm),
          radians(turned.facing - vision_deg / 2),
          radians(turned.facing + vision_deg / 2),
        );
        ctx.closePath();
      } else trace(ctx, overlay.value?.cones[model.id] ?? [], true);
      ctx.save();
      const table = new Path2D();
      table.rect(0, 0, scene.map.width, scene.map.height);
      ctx.clip(table);
      fill(ctx, showAllCones.value ? "#fff6c80d" : held.value ? "#fff6c838" : "#fff6c822");
      stroke(ctx, "#fff6c8a0", scene.px);
      ctx.restore();
    }
  },
});

addLayer({
  id: "zones",
  z: 170,
  draw(ctx, scene) {
    const [moving, pointed] = [mover.value, held.value ? null : hovered.value];
    if (!zonesInPlay.value) return;
    const near = (moving?.left ?? 0) + NEAR_SQUARES * scene.square;
    for (const model of allModels.value) {
      if (!model.zone_active) continue;
      const inFocus = model.id === pointed || (!held.value && model.id === selectedModel.value?.id);
      const hostile = moving ? areOpposed(moving, model) : !model.pc;
      const inTheWay = hostile && moving?.id === held.value && distance(moving.at, model.at) <= near;
      if (inFocus || hostile) drawRings(ctx, scene, model, inFocus || inTheWay);
    }
    ctx.beginPath();
    for (const lane of held.value && targets.value === "[]" ? (overlay.value?.lanes ?? []) : []) trace(ctx, lane, true);
    fill(ctx, "#fffaf038");
    stroke(ctx, "#fffaf0b0", scene.px);
  },
});

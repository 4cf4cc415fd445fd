// The rings of the Zone of Control, cones of vision and squeeze lanes. Only those that matter now are strong.
import { computed } from "@preact/signals";
import { view } from "../../net/session.js";
import { selectedModel } from "../../state.js";
import { answerTo } from "../answers.js";
import { allModels, centreOf, facingMatters, fromCm, houseRules, modelById, zonesInPlay } from "../bases.js";
import { drag, held, pointed, turning } from "../drag.js";
import { poseOf } from "../models/glide.js";
import { fill, stroke, trace } from "../paint.js";
import { markSize } from "../painter.js";
import { showAllCones } from "../preferences.js";
import { addLayer } from "../registry.js";
import { between, distance, isWithin, radians } from "../shapes.js";
import { areOpposed, sideLook } from "../sides.js";
import { resolutionOf } from "../sprites.js";
import { reach } from "../tactics/answers.js";
import { markUnexplored } from "../unexplored.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** How far beyond its movement a held model's enemies are still drawn strongly, in squares. */
const NEAR_SQUARES = 8;
/** In a crowd, only this many zones, the nearest to the mover, are cut by the walls. */
const MOST_CUT_ZONES = 40;

const mover = computed(() => modelById(held.value) ?? selectedModel.value ?? modelById(view.value.active[0]));
const beingTurned = computed(() => turning.value?.model);
const targets = computed(() => JSON.stringify(drag.value?.targets ?? []));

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
  facingMatters.value && targets.value !== "[]" ? { type: "overlay", cones: JSON.parse(targets.value) } : null,
);
const lanes = answerTo(() =>
  zonesInPlay.value && held.value ? { type: "overlay", model: held.value, cones: [] } : null,
);

const hasWalls = computed(() => view.value.map.walls.length > 0);
const cutZones = answerTo(() => {
  if (!zonesInPlay.value || !hasWalls.value) return null;
  const near = mover.value?.at ?? [0, 0];
  const owners = allModels.value
    .filter((model) => model.zone_active)
    .sort((a, b) => distance(a.at, near) - distance(b.at, near))
    .slice(0, MOST_CUT_ZONES);
  return owners.length ? { type: "overlay", cones: [], zones: owners.map((model) => model.id).sort() } : null;
});

/** Just under a canvas pixel: far quicker to draw than any wider line. @param {CanvasRenderingContext2D} ctx */
const hairline = (ctx) => (0.99 * markSize()) / resolutionOf(ctx);

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, strong: boolean) => void} */
function drawRings(ctx, scene, model, strong) {
  const [{ zone_cm, inner_cm }, { colour, shade }] = [houseRules.value, sideLook(model.side)];
  const [outer, inner] = [zone_cm, inner_cm].map(fromCm);
  const { centre } = poseOf(model, scene);
  if (!isWithin(scene.bounds, centre, model.width + outer)) return;
  ctx.save();
  const walledIn = cutZones.value?.zones[model.id];
  // The area is that of the spot where the model stands, not of one that it glides past.
  if (walledIn && distance(centre, centreOf(model)) === 0) {
    ctx.beginPath();
    trace(ctx, walledIn, true);
    ctx.clip();
  }
  ctx.beginPath();
  scene.surface.traceRing(ctx, centre, model.width, outer);
  if (strong) fill(ctx, `${colour}30`);
  stroke(ctx, strong ? shade : `${shade}80`, strong ? 1.6 * scene.px : hairline(ctx));
  ctx.beginPath();
  scene.surface.traceRing(ctx, centre, model.width, inner);
  ctx.setLineDash(strong ? [4 * scene.px, 4 * scene.px] : []);
  stroke(ctx, strong ? shade : `${shade}40`, strong ? scene.px : hairline(ctx));
  ctx.restore();
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene) => void} */
function keepToTheMap(ctx, { map }) {
  const table = new Path2D();
  table.rect(0, 0, map.width, map.height);
  ctx.clip(table);
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, light: string) => void} */
function lightCone(ctx, scene, light) {
  keepToTheMap(ctx, scene);
  fill(ctx, light);
  stroke(ctx, "#fff6c8a0", hairline(ctx));
}

addLayer({
  id: "cones",
  z: 160,
  draw(ctx, scene) {
    for (const id of watchers.value)
      if (id !== beingTurned.value) trace(ctx, watcherCones.value?.cones[id] ?? [], true);
    lightCone(ctx, scene, "#fff6c820");
    // A reach that is on show says it already.
    if (watchers.value.length === 1 && !reach.value)
      markUnexplored(ctx, scene, watcherCones.value?.unexplored[watchers.value[0]]);
  },
});

// These two change with the pointer, so they are drawn on the sheet that follows it.
addLayer({
  id: "cones-in-hand",
  z: 300,
  draw(ctx, scene) {
    const [model, cones] = [modelById(beingTurned.value), Object.values(targetCones.value?.cones ?? {})];
    if (!model && !cones.length) return;
    for (const cone of cones) trace(ctx, cone, true);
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

addLayer({
  id: "zones",
  z: 170,
  draw(ctx, scene) {
    const moving = mover.value;
    if (!zonesInPlay.value) return;
    keepToTheMap(ctx, scene);
    const near = (moving?.left ?? 0) + NEAR_SQUARES * scene.square;
    const outer = fromCm(houseRules.value.zone_cm);
    for (const model of allModels.value) {
      if (!model.zone_active) continue;
      const inFocus = model.id === pointed.value || (!held.value && model.id === selectedModel.value?.id);
      const hostile = moving ? areOpposed(moving, model) : !model.pc;
      const inTheWay = hostile && moving?.id === held.value && distance(moving.at, model.at) <= near + outer;
      if (inFocus || hostile) drawRings(ctx, scene, model, inFocus || inTheWay);
    }
    ctx.beginPath();
    for (const lane of lanes.value?.lanes ?? []) {
      if (moving && distance(centreOf(moving), between(lane[0], lane[2], 0.5)) <= near) trace(ctx, lane, true);
    }
    fill(ctx, "#fffaf038");
    stroke(ctx, "#fffaf0b0", scene.px);
  },
});

// The rings of the Zone of Control, and squeeze lanes. Only those that matter now are strong.
import { computed } from "@preact/signals";
import { view } from "../../net/session.js";
import { selectedModel } from "../../state.js";
import { answerTo } from "../answers.js";
import { allModels, centreOf, cornersOf, fromCm, houseRules, modelById, squareSize, zonesInPlay } from "../bases.js";
import { held, pointed } from "../drag.js";
import { stayingPut } from "../motion/playing.js";
import { fill, keepToTheMap, stroke, trace } from "../paint.js";
import { hairline } from "../painter.js";
import { addLayer } from "../registry.js";
import { between, distance, isWithin } from "../shapes.js";
import { areOpposed, sideLook } from "../sides.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Scene } from "../registry.js" */

/** How far beyond its movement a held model's enemies are still drawn strongly, in squares. */
const NEAR_SQUARES = 8;
/** In a crowd, only this many zones, the nearest to the mover, are cut by the walls. */
const MOST_CUT_ZONES = 40;

const mover = computed(() => modelById(held.value) ?? selectedModel.value ?? modelById(view.value.active[0]));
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

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, strong: boolean) => void} */
function drawRings(ctx, scene, model, strong) {
  const [{ zone_cm, inner_cm }, { colour, shade }] = [houseRules.value, sideLook(model.side)];
  const [outer, inner] = [zone_cm, inner_cm].map(fromCm);
  const centre = centreOf(model);
  if (!isWithin(scene.bounds, centre, model.width + outer)) return;
  ctx.save();
  const walledIn = cutZones.value?.zones[model.id];
  if (walledIn) {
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

const owners = computed(() => (zonesInPlay.value ? stayingPut.value.filter((model) => model.zone_active) : []));
const hostile = computed(() =>
  owners.value.filter((model) => (mover.value ? areOpposed(mover.value, model) : !model.pc)),
);

addLayer({
  id: "zones",
  z: 170,
  draw(ctx, scene) {
    keepToTheMap(ctx, scene);
    for (const model of hostile.value) drawRings(ctx, scene, model, false);
  },
});

/** @type {(model: Model) => number} */
const nearFor = ({ left }) => (left ?? 0) + NEAR_SQUARES * squareSize.value;

/** With a model in hand, the zones in its way; else those of the selected model and the one pointed at. */
const inFocus = computed(() => {
  const moving = modelById(held.value);
  if (!moving) return owners.value.filter(({ id }) => id === pointed.value || id === selectedModel.value?.id);
  return hostile.value.filter(
    ({ at }) => distance(moving.at, at) <= nearFor(moving) + fromCm(houseRules.value.zone_cm),
  );
});

addLayer({
  id: "zones-in-focus",
  z: 175,
  // On a grid a ring runs along the edges of cells, so it may reach a square further.
  extent: () => inFocus.value.flatMap((model) => cornersOf(model, fromCm(houseRules.value.zone_cm) + squareSize.value)),
  margin: 2,
  draw(ctx, scene) {
    keepToTheMap(ctx, scene);
    for (const model of inFocus.value) drawRings(ctx, scene, model, true);
  },
});

const nearLanes = computed(() => {
  const moving = modelById(held.value);
  return (lanes.value?.lanes ?? []).filter(
    (lane) => moving && distance(centreOf(moving), between(lane[0], lane[2], 0.5)) <= nearFor(moving),
  );
});

// They come from the server after the zones have been painted, and so have a canvas of their own.
addLayer({
  id: "lanes",
  z: 176,
  extent: () => nearLanes.value.flat(),
  margin: 2,
  draw(ctx, scene) {
    keepToTheMap(ctx, scene);
    ctx.beginPath();
    for (const lane of nearLanes.value) trace(ctx, lane, true);
    fill(ctx, "#fffaf038");
    stroke(ctx, "#fffaf0b0", scene.px);
  },
});

// The models, with the marks of whose turn it is, what is selected and who is locked in a melee.
import { selection } from "../../state.js";
import { allModels } from "../bases.js";
import { held, pointed, turning } from "../drag.js";
import { drawBase, drawnRadius } from "../models/base.js";
import { poseOf } from "../models/glide.js";
import { drawTags } from "../models/tags.js";
import { circle, fill, INK, outlined, stroke, trace, upright } from "../paint.js";
import { showNames } from "../preferences.js";
import { addLayer } from "../registry.js";
import { between, clamp, isWithin } from "../shapes.js";

/** @import { Scene } from "../registry.js" */
/** @import { Placed } from "../models/tags.js" */

const SWORDS = new Path2D("M-4.500-4.500L4.500 4.500M4.500-4.500L-4.500 4.500M1.500 4L4 1.500M-1.500 4L-4 1.500");

/** A golden halo, and a pointer over the base for those who cannot tell gold. @type {(ctx: CanvasRenderingContext2D, scene: Scene, placed: Placed) => void} */
function markTurn(ctx, scene, { centre, radius }) {
  ctx.beginPath();
  circle(ctx, centre, radius + 3 * scene.px);
  stroke(ctx, "#ffc53d55", 12 * scene.px);
  outlined(ctx, scene, INK.charge, 2.5);
  upright(ctx, scene, [centre[0], centre[1] + radius], () => {
    ctx.beginPath();
    trace(
      ctx,
      [
        [0, -8],
        [-6, -17],
        [6, -17],
      ],
      true,
    );
    fill(ctx, INK.charge);
    stroke(ctx, INK.dark, 1.5);
  });
}

/** Crossed swords where two bases meet. @type {(ctx: CanvasRenderingContext2D, scene: Scene, a: Placed, b: Placed) => void} */
function markMelee(ctx, scene, a, b) {
  const size = clamp(Math.min(a.radius, b.radius) / scene.px / 26, 0.55, 1.1);
  upright(ctx, scene, between(a.centre, b.centre, a.radius / (a.radius + b.radius)), () => {
    ctx.scale(size, size);
    ctx.beginPath();
    circle(ctx, [0, 0], 8);
    fill(ctx, "#a3261a");
    stroke(ctx, INK.light, 1.4);
    ctx.stroke(SWORDS);
  });
}

/** A flyer's shadow falls beside it. @type {(ctx: CanvasRenderingContext2D, scene: Scene, centre: Placed["centre"], radius: number) => void} */
function castShadow(ctx, scene, [x, y], radius) {
  const offset = Math.max(radius * 0.3, 4 * scene.px);
  ctx.beginPath();
  circle(ctx, [x + offset, y - offset], radius);
  fill(ctx, "#00000055");
}

/** @param {Placed["model"]} model */
const isInvisible = (model) => model.effects.some((effect) => effect.condition === "invisible");

addLayer({
  id: "models",
  z: 200,
  draw(ctx, scene) {
    const [chosen, turned] = [selection.value, turning.value];
    const placed = allModels.value
      .map((model) => ({
        model,
        ...poseOf(model, scene),
        radius: drawnRadius(model, scene),
        focused: model.id === pointed.value || (chosen.length === 1 && model.id === chosen[0]),
      }))
      .filter(({ centre, radius }) => isWithin(scene.bounds, centre, radius + 60 * scene.px))
      .sort(
        (a, b) =>
          Number(b.model.defeated) - Number(a.model.defeated) ||
          a.model.altitude - b.model.altitude ||
          b.radius - a.radius,
      );

    for (const one of placed) if (scene.view.active.includes(one.model.id)) markTurn(ctx, scene, one);
    for (const { model, centre, facing, radius } of placed) {
      if (model.altitude) castShadow(ctx, scene, centre, radius);
      ctx.globalAlpha = model.hidden || isInvisible(model) || model.defeated || model.id === held.value ? 0.6 : 1;
      drawBase(ctx, scene, model, centre, turned?.model === model.id ? turned.facing : facing);
      ctx.globalAlpha = 1;
      const isChosen = chosen.includes(model.id);
      if (!isChosen && model.id !== pointed.value && !model.hidden) continue;
      ctx.beginPath();
      circle(ctx, centre, radius + scene.px);
      outlined(ctx, scene, INK.selected, isChosen ? 2 : 1, model.hidden ? [3, 4] : []);
    }
    const byId = new Map(placed.map((one) => [one.model.id, one]));
    for (const one of placed) {
      for (const foe of one.model.engaged_with.map((id) => byId.get(id))) {
        if (foe && one.model.id < foe.model.id) markMelee(ctx, scene, one, foe);
      }
    }
    drawTags(ctx, scene, placed, showNames.value);
  },
});

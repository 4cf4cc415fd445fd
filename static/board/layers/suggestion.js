// The computer's suggestion: a ghost where the model would go, and a mark on what it would aim at.
import { suggestion } from "../../panels/computer/suggested.js";
import { activeTool } from "../../state.js";
import { centreOf, modelById, modelsOf, radiusOf } from "../bases.js";
import { held } from "../drag.js";
import { drawGhost } from "../models/ghost.js";
import { circle, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { bearing, distance, towards } from "../shapes.js";

/** @import { Json, Point } from "../../net/types.js" */

const COLOUR = "#b9a2ff";

addLayer({
  id: "suggestion",
  z: 325,
  draw(ctx, scene) {
    const model = modelById(suggestion.value?.model ?? null);
    if (!suggestion.value || !model || held.value || activeTool.value !== "move") return;
    /** @type {Json[]} */
    const commands = suggestion.value.commands;
    const path = [model.at, ...commands.flatMap(({ path, to }) => path ?? (to ? [to] : []))];
    const facing = commands.findLast((command) => "facing" in command)?.facing;
    if (path.length > 1 || facing !== undefined) {
      const chevrons = commands.some(({ type }) => type === "charge");
      drawGhost(ctx, scene, model, path, { colour: COLOUR, dashed: true, opacity: 0.55, chevrons, facing });
    }

    const from = centreOf(model, path.at(-1));
    ctx.beginPath();
    for (const ring of suggestion.value.area) trace(ctx, ring, true);
    for (const { target, targets = [], at, door } of commands) {
      for (const other of modelsOf([target, ...targets]))
        traceAim(ctx, scene.px, from, radiusOf(model), centreOf(other), radiusOf(other));
      if (at) traceAim(ctx, scene.px, from, radiusOf(model), at, 0);
      if (door) trace(ctx, scene.map.walls.find(({ id }) => id === door)?.points ?? []);
    }
    outlined(ctx, scene, COLOUR, 2.5);
  },
});

/**
 * Cross hairs round a target, and a line to them.
 * @param {CanvasPath} path @param {number} px @param {Point} from @param {number} ownRadius @param {Point} to @param {number} radius
 */
function traceAim(path, px, from, ownRadius, to, radius) {
  const [ring, way] = [radius + 6 * px, bearing(from, to)];
  circle(path, to, ring);
  for (const angle of [45, 135, 225, 315]) trace(path, [towards(to, angle, ring), towards(to, angle, ring + 7 * px)]);
  if (distance(from, to) > ownRadius + ring) trace(path, [towards(from, way, ownRadius), towards(to, way + 180, ring)]);
}

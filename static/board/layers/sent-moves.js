// Moves that have been let go and are on their way to the server: a dashed ghost where each model is bound.
import { modelsOf } from "../bases.js";
import { sentMoves } from "../drag.js";
import { drawGhost } from "../models/ghost.js";
import { INK } from "../paint.js";
import { addLayer } from "../registry.js";
import { minus, plus } from "../shapes.js";

/** @import { Model, Point } from "../../net/types.js" */

/** @returns {{model: Model, path: Point[], facing?: number}[]} */
const ghosts = () =>
  sentMoves.value.flatMap(({ model: id, group, from, to, legs, ruling, facing }) => {
    const models = modelsOf(group ?? [id]);
    if (group) return models.map((model) => ({ model, path: [model.at, plus(model.at, minus(to, from))] }));
    return models.map((model) => ({
      model,
      facing,
      path: ruling?.path.length ? ruling.path : [from, ...legs.flat(), to],
    }));
  });

addLayer({
  id: "sent-moves",
  z: 345,
  extent: () =>
    ghosts().flatMap(({ model: { width }, path }) =>
      path.flatMap((at) => [plus(at, [-width, -width]), plus(at, [2 * width, 2 * width])]),
    ),
  draw(ctx, scene) {
    for (const { model, path, facing } of ghosts())
      drawGhost(ctx, scene, model, path, { colour: INK.light, dashed: true, opacity: 0.6, facing });
  },
});

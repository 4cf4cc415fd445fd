// Models travel to where the server has put them, along the path that they really took.
import { effect } from "@preact/signals";
import { view } from "../../net/session.js";
import { reducedMotion } from "../../state.js";
import { centreOf, squareSize } from "../bases.js";
import { along, bearing, clamp, distance, lengthOf } from "../shapes.js";

/** @import { Model, Point, View } from "../../net/types.js" */

const MS_A_SQUARE = 55;
const [LEAST_MS, MOST_MS] = [160, 700];

/** @type {Map<string, {path: Point[], began: number, lasts: number}>} */
const glides = new Map();

/** What a model was seen to walk in the new log entries. @type {(before: View, after: View, model: Model) => Point[]} */
function walked(before, after, model) {
  const newest = before.log.at(-1)?.seq ?? -1;
  const path = after.log
    .filter((entry) => entry.seq > newest && !entry.undone)
    .flatMap((entry) => entry.moves ?? [])
    .flatMap((move) => (move.model === model.id ? move.path : []));
  const start = path.length ? [] : [before.models[model.id]?.at ?? model.at];
  return [...start, ...path, model.at].map((at) => centreOf(model, at));
}

let shown = view.peek();
effect(() => {
  const [before, after] = [shown, view.value];
  shown = after;
  if (before.models === after.models || before.map.surface !== after.map.surface || reducedMotion.peek()) return;
  for (const model of Object.values(after.models)) {
    const was = before.models[model.id];
    if (was && distance(was.at, model.at) === 0) continue;
    const path = walked(before, after, model);
    const squares = lengthOf(path) / squareSize.peek();
    if (squares)
      glides.set(model.id, { path, began: performance.now(), lasts: clamp(squares * MS_A_SQUARE, LEAST_MS, MOST_MS) });
  }
});

/** Where a model is drawn in this frame. @type {(model: Model, scene: import("../registry.js").Scene) => {centre: Point, facing: number}} */
export function poseOf(model, scene) {
  const glide = glides.get(model.id);
  const time = glide ? Math.max(0, scene.now - glide.began) / glide.lasts : 1;
  if (!glide || time >= 1) {
    glides.delete(model.id);
    return { centre: centreOf(model), facing: model.facing };
  }
  scene.animate();
  const share = time * time * (3 - 2 * time);
  const [centre, ahead] = [along(glide.path, share), along(glide.path, share + 0.02)];
  return { centre, facing: time > 0.85 ? model.facing : bearing(centre, ahead) };
}

/** When a model comes to rest, on the clock of `performance.now`. @param {string} id */
export function arrivalOf(id) {
  const glide = glides.get(id);
  return Math.max(performance.now(), glide ? glide.began + glide.lasts : 0);
}

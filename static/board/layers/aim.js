// The aim in hand: its range, its area as walls cut it, whom it catches and where they land.
import { formatPercent, t } from "../../i18n.js";
import { ability, aim, arm, ruling, targets } from "../../tools/aiming/state.js";
import { labelBase, roomForLabels } from "../base-labels.js";
import { centreOf, modelById, radiusOf } from "../bases.js";
import { circle, INK, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { bearing, towards } from "../shapes.js";
import { drawArea } from "./areas.js";

/** @import { Scene } from "../registry.js" */
/** @import { CaughtModel, Model, Point } from "../../net/types.js" */
/** @typedef {{model: string} & Partial<CaughtModel>} Caught */

const RING_GAP_PX = 4;
const ARROW_PX = 9;
/** With more models caught than this, leader lines would be a tangle. The aim's card lists them all. */
const MOST_WITH_LEADERS = 4;

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model) => void} */
const ringRound = (ctx, { px }, model) => circle(ctx, centreOf(model), radiusOf(model) + RING_GAP_PX * px);

/** A range is counted in the surface's steps, but a cone or a line is as long one way as another. @type {(ctx: CanvasRenderingContext2D, scene: Scene, user: Model, range: number) => void} */
function traceRange(ctx, { surface }, user, range) {
  const [centre, width] = [centreOf(user), user.width];
  if (["cone", "line"].includes(ability.value?.target.shape ?? "")) circle(ctx, centre, range);
  else surface.traceRing(ctx, centre, width, range - width / 2);
}

/** From rim to rim. @type {(ctx: CanvasRenderingContext2D, user: Model, target: Model) => void} */
function lineTo(ctx, user, target) {
  if (user === target) return;
  const [from, to] = [centreOf(user), centreOf(target)];
  const way = bearing(from, to);
  trace(ctx, [towards(from, way, radiusOf(user)), towards(to, way + 180, radiusOf(target))]);
}

/** An arrow from a base to its outline where it will be. @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, at: Point) => void} */
function drawLanding(ctx, scene, model, at) {
  const [from, to] = [centreOf(model), centreOf(model, at)];
  const way = bearing(from, to);
  ctx.beginPath();
  circle(ctx, to, radiusOf(model));
  outlined(ctx, scene, INK.light, 1.5, [4, 4]);
  ctx.beginPath();
  trace(ctx, [towards(from, way, radiusOf(model)), to]);
  trace(ctx, [towards(to, way + 150, ARROW_PX * scene.px), to, towards(to, way - 150, ARROW_PX * scene.px)]);
  outlined(ctx, scene, INK.light, 2);
}

/** An ally is marked by a word and a broken ring, as well as by its colour. @type {(ctx: CanvasRenderingContext2D, scene: Scene, caught: Caught[], colour: string) => void} */
function drawCaught(ctx, scene, caught, colour) {
  const marked = caught.flatMap((one) => {
    const model = modelById(one.model);
    return model ? [{ ...one, model }] : [];
  });
  const room = roomForLabels(scene);
  for (const { model, ally, pushed_to } of marked) {
    if (pushed_to) {
      drawLanding(ctx, scene, model, pushed_to);
      room.bases.push({ centre: centreOf(model, pushed_to), radius: radiusOf(model) });
    }
    ctx.beginPath();
    ringRound(ctx, scene, model);
    outlined(ctx, scene, ally ? INK.legal : colour, 3, ally ? [7, 4] : []);
  }
  for (const { model, ally } of marked) {
    const chance = ruling.value?.odds?.find((odds) => odds.model === model.id)?.chance;
    const times = targets.value.filter((target) => target === model.id).length;
    const words = [ally && t("Ally"), times > 1 && `× ${times}`, typeof chance === "number" && formatPercent(chance)];
    const text = words.filter(Boolean).join(" · ");
    const style = { colour: ally ? INK.legal : INK.light, beside: marked.length > MOST_WITH_LEADERS };
    if (text) labelBase(ctx, scene, room, { centre: centreOf(model), radius: radiusOf(model) }, [text], style);
  }
}

addLayer({
  id: "aim",
  z: 415,
  draw(ctx, scene) {
    const user = modelById(aim.value?.command.model);
    if (!user) return;
    const shown = ruling.value?.aim;
    const colour = ruling.value?.legal === false ? INK.refused : INK.charge;
    ctx.beginPath();
    if (shown?.range) traceRange(ctx, scene, user, shown.range);
    for (const { id, reasons } of arm.value?.targets ?? []) {
      const model = modelById(id);
      if (model && !reasons.length) ringRound(ctx, scene, model);
    }
    for (const id of new Set(targets.value)) lineTo(ctx, user, modelById(id) ?? user);
    outlined(ctx, scene, INK.light, 1.5, [6, 6]);
    drawArea(ctx, scene, shown?.area ?? [], colour);
    if (shown?.lands_at) drawLanding(ctx, scene, user, shown.lands_at);
    const caught = new Map(targets.value.map((model) => [model, { model }]));
    for (const one of shown?.caught ?? []) caught.set(one.model, one);
    drawCaught(ctx, scene, [...caught.values()], colour);
  },
});

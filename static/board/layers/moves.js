// Moves that are not made yet: this user's, with the referee's marks on it; other people's; and those under appeal.
import { computed, signal } from "@preact/signals";
import { formatLength, t } from "../../i18n.js";
import { onSignal } from "../../net/session.js";
import { allModels, centreOf, cornersOf, gapTo, modelById, modelsOf, radiusOf } from "../bases.js";
import { camera } from "../camera.js";
import { attacksFromTheSpot, drag, ruled } from "../drag.js";
import { drawGhost } from "../models/ghost.js";
import { drawRuling, markReasons } from "../models/verdict.js";
import { circle, INK, label, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { along, bearing, distance, minus, plus, towards } from "../shapes.js";
import { senderName } from "../talk/sharing.js";

/** @import { Model, Point, Ruling } from "../../net/types.js" */
/** @import { Drag } from "../drag.js" */
/** @import { Scene } from "../registry.js" */

/** A drag that has gone silent for this long is taken for abandoned. */
const ABANDONED_MS = 15_000;
const FAR_FROM_BUBBLE_PX = 170;
const PX_A_LETTER = 7;

/** A refusal that lies far from the ghost, where the bubble is, gets its words beside it too. @param {Model} model @param {Ruling} ruling */
function farReason(model, { reasons, path }) {
  const { at, text = "" } = reasons.find((reason) => reason.at) ?? {};
  const isFar = at && path.length > 0 && distance(at, path[path.length - 1]) * camera.value.scale > FAR_FROM_BUBBLE_PX;
  return isFar ? { text, spot: centreOf(model, at) } : undefined;
}

/** The corners of all that is drawn for a move. @type {(model: Model, path: Point[], ruling?: Ruling | null) => Point[]} */
function extentOf(model, path, ruling) {
  const others = [...(ruling?.reasons ?? []), ...(ruling?.notes ?? [])].flatMap(({ by }) => modelById(by) ?? []);
  return [
    ...path.flatMap((at) => cornersOf(model, 0, centreOf(model, at))),
    ...others.flatMap((other) => cornersOf(other)),
  ];
}

/** The attacker stays where it is, so that it does not hide its target. @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, targets: string[], ruling: Ruling) => void} */
function drawAttack(ctx, scene, model, targets, { legal }) {
  const colour = legal === false ? INK.refused : INK.charge;
  drawGhost(ctx, scene, model, [model.at], { colour: INK.light, facing: model.facing });
  ctx.beginPath();
  for (const target of modelsOf(targets)) {
    const [from, to, ring] = [centreOf(model), centreOf(target), radiusOf(target) + 3 * scene.px];
    circle(ctx, to, ring);
    if (distance(from, to) > radiusOf(model) + ring) {
      trace(ctx, [towards(from, bearing(from, to), radiusOf(model)), towards(to, bearing(to, from), ring)]);
    }
  }
  outlined(ctx, scene, colour, 3, legal === false ? [4, 5] : []);
}

/** Whether the ruling's ghost lies under the pointer. @param {Drag | null} plan */
function isOnGhost(plan) {
  const [model, end] = [modelById(plan?.model), plan?.ruling?.path.at(-1)];
  return Boolean(plan && model && end && distance(end, plan.to) <= radiusOf(model));
}

/** The move in hand, less the steps between two rulings that leave the pointer on the ghost, and so change nothing. */
const drawn = computed(() => (isOnGhost(drag.value) && isOnGhost(ruled.value) ? ruled.value : drag.value));

addLayer({
  id: "own-move",
  z: 350,
  extent() {
    const plan = drawn.value;
    const model = modelById(plan?.model);
    if (!plan || !model) return [];
    const members = modelsOf(plan.group ?? [model.id]);
    const straight = members.flatMap((member) =>
      extentOf(member, [member.at, plus(member.at, minus(plan.to, model.at))]),
    );
    const routes = [{ path: plan.ruling?.path }, ...(plan.ruling?.paths ?? [])].flatMap(({ path }) => path ?? []);
    const far = plan.ruling && farReason(model, plan.ruling);
    const words = far
      ? [0, 180].map((way) => towards(far.spot, way, (far.text.length * PX_A_LETTER) / 2 / camera.value.scale))
      : [];
    const targets = modelsOf(plan.targets).flatMap((target) => cornersOf(target));
    return [...straight, ...targets, ...extentOf(model, routes, plan.ruling), ...words];
  },
  margin: 50,
  draw(ctx, scene) {
    const plan = drawn.value;
    const model = modelById(plan?.model);
    if (!plan || !model) return;
    const { ruling, to, group, legs } = plan;
    if (ruling && attacksFromTheSpot.value) return drawAttack(ctx, scene, model, plan.targets, ruling);
    if (group || !ruling?.path.length) {
      const colour = ruling?.legal === false ? INK.refused : INK.light;
      for (const member of group?.map(modelById) ?? [model]) {
        if (!member) continue;
        const routed = ruling?.paths?.find((/** @type {{model: string}} */ way) => way.model === member.id)?.path;
        drawGhost(ctx, scene, member, routed ?? [member.at, plus(member.at, minus(to, model.at))], {
          colour,
          facing: member.facing,
        });
      }
      return;
    }
    const keepsFacing = ["place", "force"].includes(plan.command?.type ?? "") || plan.disengage;
    drawRuling(ctx, scene, model, ruling, { facing: plan.facing ?? (keepsFacing ? model.facing : undefined) });
    ctx.beginPath();
    for (const leg of legs) circle(ctx, centreOf(model, leg.at(-1)), 4 * scene.px);
    outlined(ctx, scene, INK.light, 3);
    // While the referee is still thinking, a thread ties the ghost to the pointer.
    if (!plan.targets.length && !isOnGhost(plan)) {
      ctx.beginPath();
      trace(ctx, [centreOf(model, ruling.path.at(-1)), centreOf(model, to)]);
      outlined(ctx, scene, INK.light, 1, [2, 5]);
    }
    const far = farReason(model, ruling);
    if (far) label(ctx, scene, far.text, far.spot, { dy: -24, plate: "#7d1d10" });
  },
});

/** @typedef {{model: string, ruling: Ruling, name: string, from: string, timer: number}} Seen */
export const othersDrags = signal(/** @type {Seen[]} */ ([]));

onSignal("drag", ({ from, model, ruling }) => {
  const sender = from.seat ?? from.role;
  const forget = () => (othersDrags.value = othersDrags.peek().filter((seen) => seen.from !== sender));
  clearTimeout(othersDrags.peek().find((seen) => seen.from === sender)?.timer);
  forget();
  if (!ruling?.path?.length) return;
  const seen = { model, ruling, name: senderName(from), from: sender, timer: window.setTimeout(forget, ABANDONED_MS) };
  othersDrags.value = [...othersDrags.peek(), seen];
});

/** Writes under a ghost, or under its path if it ends at a base, which has labels of its own. @type {(ctx: CanvasRenderingContext2D, scene: Scene, model: Model, path: Point[], text: string) => void} */
function caption(ctx, scene, model, path, text) {
  const end = centreOf(model, path.at(-1));
  const isCrowded = allModels.value.some((other) => other !== model && gapTo(other, end) < 2 * radiusOf(model));
  label(ctx, scene, text, isCrowded ? centreOf(model, along(path, 0.5)) : end, { dy: radiusOf(model) / scene.px + 15 });
}

addLayer({
  id: "others-moves",
  z: 340,
  extent: () =>
    othersDrags.value.flatMap(({ model: id, ruling }) => {
      const model = modelById(id);
      return model ? extentOf(model, ruling.path, ruling) : [];
    }),
  draw(ctx, scene) {
    for (const { model: id, ruling, name } of othersDrags.value) {
      const model = modelById(id);
      if (!model || distance(model.at, ruling.path[0]) > 0.01) continue;
      drawRuling(ctx, scene, model, ruling, { opacity: 0.6 });
      caption(ctx, scene, model, ruling.path, ruling.cost ? `${name} · ${formatLength(ruling.cost)}` : name);
    }
  },
});

addLayer({
  id: "appeals",
  z: 335,
  draw(ctx, scene) {
    for (const { code, model: id, path, reasons = [] } of scene.view.prompts) {
      const model = modelById(id);
      if (code !== "appeal" || !model || !path?.length) continue;
      drawGhost(ctx, scene, model, path, { colour: INK.warning, dashed: true, opacity: 0.6 });
      markReasons(ctx, scene, model, reasons);
      caption(ctx, scene, model, path, t("Appeal"));
    }
  },
});

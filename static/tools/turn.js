// Turning a model: by the handle in front of it, or a step at a time. With a move planned, it is the ghost that turns.
import { computed } from "@preact/signals";
import { allModels, centreOf, facingMatters, gapTo, houseRules, modelById, radiusOf, surface } from "../board/bases.js";
import { camera } from "../board/camera.js";
import { awaitsWord, drag, turning } from "../board/drag.js";
import { othersDrags } from "../board/layers/moves.js";
import { finalFacing } from "../board/models/ghost.js";
import { circle, fill, INK, outlined, stroke, trace, upright } from "../board/paint.js";
import { freePlacement } from "../board/preferences.js";
import { addLayer, onlyWatching } from "../board/registry.js";
import { bearing, distance, radians, towards } from "../board/shapes.js";
import * as session from "../net/session.js";
import { controls } from "../net/session.js";
import { activeTool, selectedModel } from "../state.js";
import { boundFor, isAtLiberty, revise } from "./plan.js";
import { createTurner } from "./turner.js";

/** @import { Point } from "../net/types.js" */
/** @import { Pointer } from "../board/registry.js" */

const ARM_PX = 30;
const KNOB_PX = 10;
const FINGER_KNOB_PX = 22;
const ARROWS = new Path2D("M-1-5.500Q5 0-1 5.500M2.500-5.500H-1V-2M2.500 5.500H-1V2");

const zoom = computed(() => camera.value.scale);
const turns = computed(() => surface.value.turns(houseRules.value));
const inOtherHands = computed(() => othersDrags.value.some(({ model }) => model === selectedModel.value?.id));
const { face, facingOf } = createTurner(session, { turning, freePlacement, boundFor });

/** What would turn now, if anything. */
function turnable() {
  const [plan, selected] = [drag.value, selectedModel.value];
  const model = plan ? modelById(plan.model) : selected;
  if (!model || !facingMatters.value || model.defeated || !controls(model.id)) return undefined;
  if (!plan) {
    const facing = turning.value?.model === model.id ? turning.value.facing : facingOf(model);
    return { model, centre: centreOf(model), facing };
  }
  if (!awaitsWord(plan) || plan.targets.length || plan.group || plan.disengage) return undefined;
  return {
    model,
    centre: centreOf(model, plan.to),
    facing: plan.facing ?? finalFacing(model, plan.ruling?.path ?? [model.at]),
  };
}

/** The handle stands clear of other bases, so that it never hides one. In a crowd there may be no room for it. */
const handle = computed(() => {
  const subject = activeTool.value === "move" && !onlyWatching ? turnable() : undefined;
  if (!subject || !(drag.value || (isAtLiberty(subject.model) && !inOtherHands.value))) return undefined;
  const px = 1 / zoom.value;
  const spots = [1, 2, 3, 4, 5, 6].map((arms) =>
    towards(subject.centre, subject.facing, radiusOf(subject.model) + arms * ARM_PX * px),
  );
  const clear = spots.find((spot) => allModels.value.every((model) => gapTo(model, spot) > KNOB_PX * px));
  return clear && { ...subject, knob: clear };
});

/** @param {Pointer} pointer */
export function isOnHandle({ at, touch }) {
  const knob = handle.peek()?.knob;
  return Boolean(knob && distance(knob, at) * camera.peek().scale <= (touch ? FINGER_KNOB_PX : KNOB_PX + 3));
}

/** Shows the facing that is nearest to some degrees, in steps. @param {number} degrees @param {number} step */
function showFacing(degrees, step) {
  const { first } = turns.peek();
  const [subject, facing] = [turnable(), (first + Math.round((degrees - first) / step) * step + 720) % 360];
  if (drag.peek()) revise({ facing, fixed: undefined });
  else if (subject) turning.value = { model: subject.model.id, facing };
}

/** Follows the pointer in steps, or with Alt freely. @param {Pointer} pointer */
export function turnTowards({ at, alt }) {
  const [subject, step] = [turnable(), alt ? turns.peek().fine : turns.peek().handle];
  if (subject) showFacing(bearing(subject.centre, at), step);
}

/** Sends the facing that is shown. @param {{lingers?: boolean}} [options] */
export function finishTurning(options) {
  const turned = drag.peek() ? null : turning.peek();
  const model = modelById(turned?.model);
  if (turned && model) face(model, turned.facing, options);
}

/** Turns a step: 1 is anticlockwise. @param {1 | -1} way @param {boolean} isLong */
export function turnBy(way, isLong) {
  const [subject, step] = [turnable(), isLong ? turns.peek().long : turns.peek().key];
  if (!subject) return;
  showFacing(subject.facing + way * step, step);
  finishTurning({ lingers: true });
}

addLayer({
  id: "turning-handle",
  z: 400,
  extent: () => (handle.value ? [handle.value.centre, handle.value.knob] : []),
  margin: KNOB_PX + 2,
  draw(ctx, scene) {
    const shown = handle.value;
    if (!shown) return;
    trace(ctx, [towards(shown.centre, shown.facing, radiusOf(shown.model) + 8 * scene.px), shown.knob]);
    outlined(ctx, scene, INK.light, 1, [2, 4]);
    upright(ctx, scene, shown.knob, () => {
      ctx.rotate(-radians(shown.facing));
      ctx.beginPath();
      circle(ctx, [0, 0], KNOB_PX);
      fill(ctx, INK.light);
      stroke(ctx, INK.dark, 1.5);
      ctx.stroke(ARROWS);
    });
  },
});

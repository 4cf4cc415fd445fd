/** The card that leads through the lesson, and its arrow on the board. */

import { useLayoutEffect } from "preact/hooks";
import { fromCm } from "../../board/bases.js";
import { fit, framing, glideTo } from "../../board/camera.js";
import { held } from "../../board/drag.js";
import { circle, outlined, trace } from "../../board/paint.js";
import { bearing, boxOf, towards } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { isGm } from "../../net/session.js";
import { compact, insets } from "../../state.js";
import { Button, html, Icon, IconButton } from "../../ui/index.js";
import { isAwaited } from "./home-table.js";
import { HOME, practise } from "./practice.js";
import { lessonStep } from "./progress.js";
import { arrowOf, pairOf, STEPS } from "./steps.js";

const GOLD = "#ffd76e";
const ROOM_CM = 6;

const PARTING = isGm
  ? t("Undo takes back a slip, and the GM can override any ruling. Invite brings your friends in.")
  : t("Undo takes back a slip. If you disagree with a refusal, appeal to the GM.");

export function Coach() {
  const index = lessonStep.value;
  const step = STEPS[index];
  useLayoutEffect(() => {
    // A phone has room only for the two models that the step is about.
    const pair = pairOf(step);
    if (pair && !held.peek()) compact.value ? glideTo(framing(boxOf(pair, fromCm(ROOM_CM)), 0)) : fit();
  }, [step, insets.value.bottom]);
  return html`<section class="coach floating stack tight" aria-label=${t("Lesson")}>
    <div class="row">
      <span class="coach-pips grow" role="img"
        aria-label=${t("Step {step} of {steps}", { step: Math.min(index + 1, STEPS.length), steps: STEPS.length })}>
        ${STEPS.map((_, at) => html`<span class=${at <= index ? "reached" : ""}></span>`)}
      </span>
      <${Button} small kind="quiet" onClick=${practise}>${t("Start again")}<//>
      <${IconButton} small icon="close" label=${t("Leave the lesson")} onClick=${() => location.assign(HOME)} />
    </div>
    <div class="stack tight" aria-live="polite">
      ${index > 0 && html`<p class="coach-learnt hint"><${Icon} name="check" size=${16} />${STEPS[index - 1].learnt}</p>`}
      <h2>${step?.title ?? t("You are ready to play")}</h2>
      <p>${step?.task ?? PARTING}</p>
      ${(!step || isAwaited.value) && html`<${Button} kind="primary" icon="back" href=${HOME}>${wayBack()}<//>`}
    </div>
  </section>`;
}

function wayBack() {
  if (isAwaited.value) return t("Your table is waiting for you");
  return HOME === "/" ? t("All tables") : t("Back to the table");
}

/** @type {import("../../board/registry.js").Layer["draw"]} */
export function drawArrow(ctx, scene) {
  const arrow = held.value ? null : arrowOf(STEPS[lessonStep.value]);
  if (!arrow) return;
  const [from, to] = arrow;
  const back = bearing(to, from);
  const tip = towards(to, back, 14 * scene.px);
  trace(ctx, [towards(from, back + 180, scene.square * 0.6), tip]);
  trace(ctx, [towards(tip, back - 35, 11 * scene.px), tip, towards(tip, back + 35, 11 * scene.px)]);
  outlined(ctx, scene, GOLD, 3.5);
  ctx.beginPath();
  circle(ctx, to, 9 * scene.px);
  outlined(ctx, scene, GOLD, 2.5);
}

/** The card that leads through the lesson, and its arrow on the board. */

import { useEffect } from "preact/hooks";
import { bringIntoView } from "../../board/camera.js";
import { drag } from "../../board/drag.js";
import { circle, outlined, trace } from "../../board/paint.js";
import { bearing, between, towards } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { controls, isGm, view } from "../../net/session.js";
import { Button, html, Icon, IconButton } from "../../ui/index.js";
import { lessonStep } from "./progress.js";
import { arrowOf, STEPS } from "./steps.js";

const GOLD = "#ffd76e";
const ARROW_ROOM_PX = 110;

const PARTING = isGm
  ? t("Undo takes back a slip, and the GM can override any ruling. Invite brings your friends in.")
  : t("Undo takes back a slip. If you disagree with a refusal, appeal to the GM.");

/** @param {number | null} step */
export function goToStep(step) {
  lessonStep.value = step;
}

export function Coach() {
  const index = lessonStep.value;
  return index !== null && (isGm || view.value.you.models.length > 0) && html`<${Card} index=${index} />`;
}

/** @param {{index: number}} props */
function Card({ index }) {
  const step = STEPS[index];
  const mustWait = step && !isGm && !view.value.active.some(controls);
  useEffect(() => {
    const arrow = arrowOf(step);
    if (arrow && !drag.peek()) bringIntoView(between(arrow[0], arrow[1], 0.5), ARROW_ROOM_PX);
  }, [step, mustWait]);
  return html`<section class="coach floating stack tight" aria-label=${t("Lesson")}>
    <div class="row">
      <span class="coach-pips grow" role="img"
        aria-label=${t("Step {step} of {steps}", { step: Math.min(index + 1, STEPS.length), steps: STEPS.length })}>
        ${STEPS.map((_, at) => html`<span class=${at <= index ? "reached" : ""}></span>`)}
      </span>
      ${step && html`<${Button} small kind="quiet" onClick=${() => goToStep(index + 1)}>${t("Skip this step")}<//>`}
      <${IconButton} small icon="close" label=${t("Leave the lesson")} onClick=${() => goToStep(null)} />
    </div>
    <div class="stack tight" aria-live="polite">
      ${index > 0 && html`<p class="coach-learnt hint"><${Icon} name="check" size=${16} />${STEPS[index - 1].learnt}</p>`}
      <h2>${step?.title ?? t("You are ready to play")}</h2>
      <p>${mustWait ? t("This step waits for your turn.") : (step?.task ?? PARTING)}</p>
    </div>
  </section>`;
}

/** @type {import("../../board/registry.js").Layer["draw"]} */
export function drawArrow(ctx, scene) {
  const arrow = lessonStep.value === null || drag.value ? null : arrowOf(STEPS[lessonStep.value]);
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

// What the tactics add to the ruling on a move in hand: the danger at its end, and better moves to take instead.
import { awaitsWord } from "../../board/drag.js";
import { approaches, warnings } from "../../board/tactics/answers.js";
import { formatLength, t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { moveOptions } from "../../state.js";
import { propose } from "../../tools/plan.js";
import { Button, html, Icon } from "../../ui/index.js";

/** @import { Drag } from "../../board/drag.js" */
/** @import { Point } from "../../net/types.js" */

/** The path of the longest legal part of a move that is too far. @type {(plan: Drag | null) => Point[] | undefined} */
const furthestOf = (plan) => plan?.ruling?.reasons.find((reason) => reason.furthest)?.furthest;

/** @param {Drag | null} plan */
function goAsFarAsPossible(plan) {
  const path = furthestOf(plan);
  if (plan && path) propose({ type: "move", model: plan.model, path: path.slice(1), ...moveOptions.peek() });
}

/** @param {{plan: Drag}} props */
function UnseenWay({ plan }) {
  const unseen = plan.targets.length === 1 && approaches.value?.unseen;
  if (!unseen || (plan.ruling?.legal && plan.ruling.notes.some(({ code }) => code === unseen.kind))) return null;
  const cost = formatLength(unseen.cost);
  const take = () =>
    propose({ type: "go_and_attack", model: plan.model, targets: plan.targets, path: unseen.path.slice(1) });
  return html`<${Button} small icon="eye-off" onClick=${take}>
    ${unseen.kind === "rear" ? t("Take the rear unseen ({cost})", { cost }) : t("Take the flank unseen ({cost})", { cost })}
  <//>`;
}

/** Once it is made, the move in hand is judged again. @param {{plan: Drag}} props */
function Dash({ plan: { model, ruling } }) {
  const { rules, models } = view.value;
  const isShort = ruling?.reasons.some(({ code }) => code === "too_far");
  if (!rules.dash || !isShort || !models[model]?.budget?.actions) return null;
  return html`<${Button} small icon="advance" onClick=${() => send({ type: "dash", model })}>${t("Dash")}<//>`;
}

/** @param {{drag: Drag}} props */
export function Advice({ drag: plan }) {
  const asking = awaitsWord(plan);
  return html`
    ${warnings.value.map(
      ({ text }) =>
        html`<p class="threat-warning" role="status"><${Icon} name="warning" size=${16} /><span>${text}</span></p>`,
    )}
    ${asking && furthestOf(plan) && html`<${Button} small icon="forward" onClick=${() => goAsFarAsPossible(plan)}>${t("Go as far as possible")}<//>`}
    ${asking && html`<${Dash} plan=${plan} />`}
    ${asking && html`<${UnseenWay} plan=${plan} />`}`;
}

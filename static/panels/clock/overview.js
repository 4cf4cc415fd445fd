/** The clock in the top bar, and the dialog behind it: who is timed, who has declared, who is away. */

import { modelById } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { controls, isGm, send, view } from "../../net/session.js";
import { Badge, Button, classes, Dialog, html, Icon, openDialog, RuleLink, Switch } from "../../ui/index.js";
import { declareTurn, describeMove, isWaiting } from "./declare.js";
import { ActionName } from "./declared-action.js";
import { clock, formatTime, URGENT_SECONDS, useCountdown } from "./time.js";

/** @import { Model } from "../../net/types.js" */

/** The players' models in the fight, in its order. */
function playersModels() {
  const held = new Set(view.value.seats.flatMap((seat) => seat.models));
  return view.value.order.flatMap((id) => (held.has(id) && modelById(id)) || []);
}

export function ClockChip() {
  const { round_left, turn_left, answer_left } = clock.value;
  // While a question holds up play, only its time runs.
  const answers = Object.values(answer_left);
  const turns = answers.length ? answers : Object.values(turn_left);
  const reading = turns.length ? Math.min(...turns) : round_left;
  const seconds = useCountdown(reading ?? 0);
  if (view.value.round === null || view.value.rules.clock === "off" || !playersModels().length) return null;
  const time = reading === null ? "" : formatTime(seconds);
  const urgent = turns.length > 0 && seconds <= URGENT_SECONDS;
  return html`<button type="button" class=${classes("clock-chip floating", urgent && "urgent")} data-tip=${t("The clock")}
    aria-label=${time ? t("The clock: {time} left", { time }) : t("The clock")} onClick=${openClock}>
    <${Icon} name=${view.value.combat?.paused ? "pause" : urgent ? "warning" : "clock"} size=${18} />
    ${time && html`<span class="numeric">${time}</span>`}
  </button>`;
}

const openClock = () => openDialog((close) => html`<${ClockDialog} close=${close} />`);

/** @param {{close: () => void}} props */
function ClockDialog({ close }) {
  const { round_left } = clock.value;
  const models = playersModels();
  return html`<${Dialog} title=${t("The clock")} onClose=${close}>
    <div class="row">
      <p class="grow">
        ${round_left !== null && html`<strong>${t("{time} left in this round.", { time: formatTime(round_left) })}</strong> `}
        ${t("Take your turn in time, declare it ahead, or give notice that you are away.")}
      </p>
      <${RuleLink} rule="clock" />
    </div>
    ${models.map((model) => html`<${PlayerRow} key=${model.id} model=${model} close=${close} />`)}
  <//>`;
}

/** @param {{model: Model, close: () => void}} props */
function PlayerRow({ model, close }) {
  const { turn_left, absent, excused, plans } = clock.value;
  const { id, name } = model;
  const plan = plans[id];
  const declare = () => {
    close();
    return declareTurn(model);
  };
  return html`<section class="card stack tight" aria-label=${name}>
    <div class="row wrap">
      <strong class="grow">${name}</strong>
      ${id in turn_left && html`<${Badge} icon="clock" tone="warn">${formatTime(turn_left[id])}<//>`}
      ${plan && html`<${Badge} icon="check" tone="good">${t("Declared")}<//>`}
      ${absent.includes(id) && !controls(id) && html`<${Badge}>${t("Away")}<//>`}
      ${isWaiting(model) && html`<${Button} small onClick=${declare}>${plan ? t("Change") : t("Declare a turn")}<//>`}
    </div>
    ${plan && html`<p class="hint">${describeMove({ path: plan.path.slice(1), targets: plan.targets })}</p>`}
    ${plan?.action && html`<p class="hint"><${ActionName} model=${model} action=${plan.action} /></p>`}
    ${plan?.note && html`<p class="notice prose">${plan.note}</p>`}
    ${
      controls(id) &&
      html`<${Switch} label=${t("Away")} hint=${t("The GM plays, delays or skips the turns.")} checked=${absent.includes(id)}
        onChange=${(/** @type {boolean} */ on) => send({ type: "absence", model: id, absent: on })} />`
    }
    ${
      isGm &&
      html`<${Switch} label=${t("No time limit in this round")} checked=${excused.includes(id)}
        onChange=${(/** @type {boolean} */ on) => send({ type: "excuse", model: id, excused: on })} />`
    }
  </section>`;
}

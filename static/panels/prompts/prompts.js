/** The referee's open questions, and players' appeals. */

import { useEffect } from "preact/hooks";
import { centreOf, modelById } from "../../board/bases.js";
import { bringIntoView } from "../../board/camera.js";
import { formatList, t, tn } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { Button, classes, html, Icon, IconButton, RuleLink } from "../../ui/index.js";
import { openCourage } from "../fight/courage.js";
import { withRealDice } from "../fight/real-dice.js";

/** @import { Prompt } from "../../net/types.js" */

const SHOWN_WITHIN_PX = 100;

const waitingForTheGm = () => (view.value.solo ? t("Waiting for an answer") : t("Waiting for the GM"));

/** @param {Prompt} prompt @param {boolean} accept @param {string} [choice] */
async function answer({ id, code, rolls }, accept, choice) {
  // The GM sets the difficulty first. The test itself then takes that model off the offer.
  if (code === "courage_offer" && choice) return void openCourage({ type: "courage", model: choice });
  /** @type {import("../../net/types.js").Command} */
  const plain = { type: "answer", prompt: id, accept, choice };
  const command = accept && rolls ? await withRealDice(plain) : plain;
  if (command) await send(command);
}

/** The next question takes the place of the last, and a double tap must not answer it too. @param {MouseEvent} event */
const ignoreSecondClick = (event) => event.detail > 1 && event.stopPropagation();

export function Prompts() {
  const { prompts } = view.value;
  const mine = prompts.filter((prompt) => prompt.yours || prompt.asked);
  const awaited = prompts.filter((prompt) => prompt.blocking && !prompt.yours && !prompt.asked);
  const blocking = mine.filter((prompt) => prompt.blocking).length;
  if (!mine.length && !awaited.length) return null;
  return html`<section class="prompts floating" aria-label=${t("Open questions")}>
    ${isGm && blocking > 1 && html`<${AnswerAll} count=${blocking} />`}
    ${mine.map((prompt) => html`<${Question} key=${prompt.id} prompt=${prompt} />`)}
    ${awaited.length > 0 && html`<${Awaited} prompts=${awaited} />`}
  </section>`;
}

/** @param {{count: number}} props */
function AnswerAll({ count }) {
  return html`<div class="prompt-all row wrap">
    <strong class="grow">${tn("{n} question holds up play", "{n} questions hold up play", count)}</strong>
    <${Button} small onClick=${() => send({ type: "answer_all", accept: false })}>${t("No to all")}<//>
    <${Button} small onClick=${() => send({ type: "answer_all", accept: true })}>${t("Yes to all")}<//>
  </div>`;
}

/** @param {{prompts: Prompt[]}} props */
function Awaited({ prompts }) {
  const names = [...new Set(prompts.flatMap((prompt) => modelById(prompt.model)?.name ?? []))];
  return html`<p class="prompt-awaited row muted">
    <${Icon} name="clock" />
    ${names.length ? t("Waiting for {names}", { names: formatList(names) }) : waitingForTheGm()}
  </p>`;
}

/** @param {{prompt: Prompt}} props */
function Question({ prompt }) {
  const appeal = prompt.code === "appeal";
  const model = modelById(prompt.model);
  const player = view.value.seats.find((seat) => prompt.model && seat.models.includes(prompt.model));
  const show = () => model && bringIntoView(centreOf(model, prompt.path?.at(-1)), SHOWN_WITHIN_PX);
  // A player sees little of the map, and must see what holds up play. The GM's view stays where they put it.
  useEffect(() => void (prompt.blocking && !isGm && show()), []);
  return html`<div class=${classes("prompt", appeal && "appeal", prompt.blocking && "blocking")} data-code=${prompt.code} role="group" aria-label=${prompt.text}>
    <span class="prompt-icon"><${Icon} name=${appeal ? "gavel" : "bolt"} /></span>
    <div class="stack tight">
      <div class="log-line"><p><strong>${prompt.text}</strong></p>${!appeal && html`<${RuleLink} rule=${prompt.rule} />`}</div>
      ${prompt.reasons?.map(({ text, rule }) => html`<div class="log-line muted"><p>${text}</p><${RuleLink} rule=${rule} /></div>`)}
      ${isGm && player && !prompt.gm_only && html`<p class="hint">${t("You may answer for {name}.", { name: player.name })}</p>`}
    </div>
    <div class="prompt-answers row wrap end" onClickCapture=${ignoreSecondClick}>
      ${
        model &&
        html`<${IconButton} class="prompt-show" icon="target" label=${t("Show on the board")}
          onClick=${show} />`
      }
      <${Answers} prompt=${prompt} appeal=${appeal} />
    </div>
  </div>`;
}

/** @param {{prompt: Prompt, appeal: boolean}} props */
function Answers({ prompt, appeal }) {
  const decline = () => answer(prompt, false);
  if (!prompt.yours) {
    return html`<span class="hint">${waitingForTheGm()}</span><${Button} onClick=${decline}>${t("Withdraw")}<//>`;
  }
  /** @type {{id: string, text: string}[]} */
  const choices = prompt.choices ?? [];
  if (!choices.length) {
    return html`<${Button} onClick=${decline}>${appeal ? t("Deny") : t("No")}<//>
      <${Button} kind="primary" onClick=${() => answer(prompt, true)}>${appeal ? t("Allow") : t("Yes")}<//>`;
  }
  return html`${choices.map(
    ({ id, text }, index) =>
      html`<${Button} kind=${index ? undefined : "primary"} onClick=${() => answer(prompt, true, id)}>${text}<//>`,
  )}
    <${Button} kind="quiet" onClick=${decline}>${t("None of these")}<//>`;
}

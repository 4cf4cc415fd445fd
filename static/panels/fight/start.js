/** Starting a fight, step by step. It is a panel and no dialog, so that the board stays at hand. */

import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Button, html, Slot, Switch } from "../../ui/index.js";
import { sideName } from "../models/describe.js";
import { draft, fighters, isSurprised, isUnmet, joins, mark, places, revise, standing } from "./draft.js";
import { mayNominate, Nomination } from "./reactions.js";
import { InitiativeStep, rollMissing } from "./start-initiative.js";
import { SurpriseStep } from "./start-surprise.js";

/** @param {import("../../net/types.js").Model} model */
const hintFor = (model) =>
  isUnmet(model) ? t("{side}, not met yet", { side: sideName(model.side) }) : sideName(model.side);

function PositionsStep() {
  return html`<p class="hint">${t("Drag the models to where the fight finds them. Nothing is measured yet.")}</p>
    <h3>${t("Who takes part")}</h3>
    <div>
      ${standing.value.map(
        (model) => html`<${Switch} key=${model.id} label=${model.name} hint=${hintFor(model)} checked=${joins(model)}
          onChange=${(/** @type {boolean} */ on) => mark("joins", [model], on)} />`,
      )}
    </div>`;
}

const shooters = () => fighters.value.filter(mayNominate);

function ShotsStep() {
  return html`<p class="hint">${t("Each of these may name one enemy, and shoots first if it charges. Players can also choose for themselves.")}</p>
    ${shooters().map((model) => html`<${Nomination} key=${model.id} model=${model} label=${model.name} />`)}`;
}

const STEPS = [
  { title: t("Surprise"), component: SurpriseStep },
  { title: t("Positions"), component: PositionsStep },
  { title: t("Initiative"), component: InitiativeStep },
  { title: t("Shots"), component: ShotsStep },
];

async function begin() {
  if (!(await rollMissing())) return;
  const surprised = fighters.value.filter(isSurprised).map((model) => model.id);
  await send({ type: "start_combat", places: places.value, surprised });
}

export function StartFlow() {
  const steps = shooters().length ? STEPS : STEPS.slice(0, -1);
  const step = Math.min(draft.value.step, steps.length - 1);
  const isLast = step === steps.length - 1;
  return html`<ol class="start-steps">
      ${steps.map(
        ({ title }, index) => html`<li>
          <button type="button" aria-current=${index === step ? "step" : undefined} onClick=${() => revise({ step: index })}>
            <span>${index + 1}</span>${title}
          </button>
        </li>`,
      )}
    </ol>
    <${steps[step].component} />
    <${Slot} name="before-fight" />
    <div class="start-foot row wrap end">
      <${Button} kind=${isLast ? "primary" : "quiet"} icon="sword" onClick=${begin}>${isLast ? t("Begin the fight") : t("Begin at once")}<//>
      ${!isLast && html`<${Button} kind="primary" onClick=${() => revise({ step: step + 1 })}>${t("Next")}<//>`}
    </div>`;
}

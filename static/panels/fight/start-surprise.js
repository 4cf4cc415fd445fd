import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Button, html, Section, Switch } from "../../ui/index.js";
import { sideName } from "../models/describe.js";
import { draft, fighters, hides, isSurprised, mark, revise } from "./draft.js";
import { RealDiceField } from "./real-dice.js";

/** @import { Model } from "../../net/types.js" */

/** @param {Model[]} hiders */
async function compare(hiders) {
  const totals = Object.fromEntries(
    [...draft.value.stealth].flatMap(([id, total]) => (total === null ? [] : [[id, total]])),
  );
  const ruling = await send({
    type: "roll_surprise",
    hiders: hiders.map(({ id }) => id),
    among: fighters.value.map(({ id }) => id),
    totals,
  });
  if (!ruling?.legal) return;
  const { stealth = {}, perception = {}, surprised: caught = [] } = ruling;
  const surprised = new Map(fighters.value.map(({ id }) => [id, caught.includes(id)]));
  revise({ contest: { stealth, perception }, surprised });
}

export function SurpriseStep() {
  const sides = [...new Set(fighters.value.map((model) => model.side))];
  const hiders = fighters.value.filter(hides);
  const { contest } = draft.value;
  return html`<h3>${t("Who lies in wait?")}</h3>
    <div>
      ${sides.map((side) => {
        const members = fighters.value.filter((model) => model.side === side);
        return html`<${Switch} key=${side} label=${sideName(side)} checked=${members.every(hides)}
          onChange=${(/** @type {boolean} */ on) => mark("hides", members, on)} />`;
      })}
    </div>
    ${
      hiders.length > 0 &&
      html`<${Section} title=${t("Real dice")} folded=${true}>
          <div class="columns">${hiders.map((model) => html`<${Stealth} key=${model.id} model=${model} />`)}</div>
        <//>
        <${Button} icon="dice" onClick=${() => compare(hiders)}>${t("Roll Stealth")}<//>`
    }
    <${Section} key=${Boolean(contest)} title=${t("Who is surprised?")} folded=${!contest && !fighters.value.some(isSurprised)}>
      <p class="hint">${t("A model that noticed no threat loses its first turn. The last word is yours.")}</p>
      <div role="group" aria-label=${t("Who is surprised?")}>
        ${fighters.value.map(
          (
            model,
          ) => html`<${Switch} key=${model.id} label=${model.name} hint=${scoresOf(model)} checked=${isSurprised(model)}
            onChange=${(/** @type {boolean} */ on) => mark("surprised", [model], on)} />`,
        )}
      </div>
    <//>`;
}

/** @param {{model: Model}} props */
function Stealth({ model }) {
  return html`<${RealDiceField} label=${t("Stealth of {name}", { name: model.name })} value=${draft.value.stealth.get(model.id) ?? null}
    onInput=${(/** @type {number | null} */ total) => mark("stealth", [model], total)} />`;
}

/** @param {Model} model */
function scoresOf({ id }) {
  const { contest } = draft.value;
  if (!contest || !Object.hasOwn(contest.perception, id)) return undefined;
  return Object.hasOwn(contest.stealth, id)
    ? t("Stealth {total}", { total: contest.stealth[id] })
    : t("Passive Perception {total}", { total: contest.perception[id] });
}

/** What the acting model may do. The server lists the actions and says why each grey one is barred. */

import { useEffect, useState } from "preact/hooks";
import { pickModel, pickPoint } from "../../board/pick.js";
import { localName, t } from "../../i18n.js";
import { position } from "../../net/position.js";
import { isGm, online, query, send, view } from "../../net/session.js";
import { compact } from "../../state.js";
import { ABILITY_FIELDS, aimAttack, beginAim } from "../../tools/aiming/state.js";
import {
  Button,
  classes,
  doubleTapGuard,
  html,
  IconButton,
  Menu,
  MenuItem,
  Slot,
  toast,
  useSideScroller,
} from "../../ui/index.js";
import { openCourage } from "./courage.js";
import { withRealDice } from "./real-dice.js";
import { actor, combat, justLeftTurn, leaveTurn, myTurn } from "./turns.js";
import { Allowances } from "./vitals.js";

/** @import { Command, Model, OfferView as Offer } from "../../net/types.js" */

const SURE_TO_FIT = 2;
const MOST_ABILITIES_SHOWN = 4;

/** Once a model has left the scene, the bar is the next one's, which a second tap must not reach. */
const leavingScene = doubleTapGuard();

/** Commands that have more to ask than one pick on the board. @type {Record<string, (command: any, pick: Offer["pick"]) => unknown>} */
const ASKING = {
  attack: aimAttack,
  use: (command, pick) => beginAim(command, pick && ABILITY_FIELDS[pick]),
  courage: openCourage,
  take_exit: (command) => leavingScene.run(() => send(command)),
};

/** @param {Offer} offer */
const whyNot = (offer) => (offer.legal ? undefined : (offer.reasons[0]?.text ?? t("Not now")));

/** @param {Offer} offer */
const isAbility = ({ command }) => command.type === "use";

/** @param {Offer} offer */
function titleOf(offer) {
  const { label, detail } = offer;
  if (isAbility(offer)) return localName(detail);
  return detail ? `${label.text}: ${detail}` : label.text;
}

/** @param {Offer} offer @param {Model} model */
async function take({ command, pick, field, label }, model) {
  if (Object.hasOwn(ASKING, command.type)) return ASKING[command.type](command, pick);
  const ask = {
    point: () => pickPoint(t("{action}: choose the spot.", { action: label.text }), model.width),
    model: () => pickModel(t("{action}: choose a model.", { action: label.text }), (other) => other.id !== model.id),
  };
  const picked = pick && (await ask[pick]());
  if (pick && !picked) return undefined;
  const complete = await withRealDice(pick && field ? { ...command, [field]: picked } : command);
  return complete && send(complete);
}

/** A barred action says why. The GM may go on all the same, and is then offered the override. @param {Offer} offer @param {Model} model */
function press(offer, model) {
  if (offer.legal || (isGm && offer.can_override)) return take(offer, model);
  return toast(offer.reasons.map((reason) => reason.text).join("\n") || t("Not now"), { kind: "refusal" });
}

/**
 * The last model's offers stay until the next one's have come, so that the bar keeps its size. While a model waits
 * for its turn, others' moves change nothing that it may do, so they ask nothing.
 * @param {Model | null} model
 */
function useOffers(model) {
  const [answer, setAnswer] = useState({ of: "", offers: /** @type {Offer[]} */ ([]) });
  const { active, prompts, rules } = view.value;
  const isWaiting = model && combat.value && !active.includes(model.id);
  useEffect(() => {
    let wanted = true;
    if (model)
      query({ type: "offers", model: model.id }).then(
        (offers) => wanted && offers && setAnswer({ of: model.id, offers }),
      );
    return () => {
      wanted = false;
    };
  }, [model, isWaiting ? null : position.value, combat.value, prompts, rules, online.value]);
  return { offers: answer.offers, isStale: answer.of !== model?.id || leavingScene.resting.value };
}

export function ActionBar() {
  const model = actor.value;
  const { offers, isStale } = useOffers(model);
  const list = useSideScroller();
  const isMyTurn = myTurn.value.length > 0;
  // Outside combat the bar would be mostly grey, so it shows only what can be done, and why an exit is barred.
  const shown = offers.filter((offer) => combat.value || offer.legal || offer.command.type === "take_exit");
  if (!model || (!combat.value && shown.every((offer) => offer.minor))) return null;
  const abilities = shown.filter((offer) => isAbility(offer) && !offer.minor);
  const folded = [...abilities.slice(MOST_ABILITIES_SHOWN), ...shown.filter((offer) => offer.minor)];
  const major = shown.filter((offer) => !folded.includes(offer));
  // On a phone the row scrolls, which is easily missed, so the menu has its far end too.
  const minor = [...(compact.value ? major.slice(SURE_TO_FIT) : []), ...folded];
  return html`<section class="action-bar floating" aria-label=${t("Actions of {name}", { name: model.name })}>
    <div class="action-head row"><strong class="truncate">${model.name}</strong><${Allowances} model=${model} /></div>
    <div class="action-row">
    <div ref=${list} class=${classes("action-list", compact.value && "side-scroller")} inert=${isStale}>
      ${major.map((offer) => html`<${Action} key=${titleOf(offer)} ...${{ offer, model }} />`)}
    </div>
    ${
      minor.length > 0 &&
      html`<${Menu} label=${t("More actions")} text=${t("More")} aria-label=${t("More actions")} kind="quiet" class="action" inert=${isStale}>
        ${minor.map(
          (
            offer,
          ) => html`<${MenuItem} icon=${offer.icon} aria-disabled=${!offer.legal} onClick=${() => press(offer, model)}>
            ${titleOf(offer)}${!offer.legal && html`<span class="hint action-why">${whyNot(offer)}</span>`}
          <//>`,
        )}
      <//>`
    }
    ${isMyTurn ? html`<${EndTurn} model=${model} />` : html`<${Slot} name="waiting" />`}
    </div>
  </section>`;
}

/** @param {{offer: Offer, model: Model}} props */
function Action({ offer, model }) {
  const why = whyNot(offer);
  return html`<${Button} kind="quiet" class="action" icon=${offer.icon} aria-disabled=${Boolean(why)} aria-description=${why}
    data-tip=${why} onClick=${() => press(offer, model)}>${titleOf(offer)}<//>`;
}

/** In a shared turn, each model can finish by itself. @param {{model: Model}} props */
function EndTurn({ model }) {
  const isShared = myTurn.value.length > 1 && view.value.active.includes(model.id);
  return html`${
    isShared &&
    html`<${IconButton} icon="check" label=${t("Next model")} kind=${null} aria-disabled=${justLeftTurn.value}
      onClick=${() => leaveTurn({ type: "end_turn", model: model.id })} />`
  }
    <${Button} kind="primary" aria-disabled=${justLeftTurn.value} onClick=${endTurn}>${t("End turn")}<//>`;
}

export function endTurn() {
  return myTurn.value.length > 0 && leaveTurn({ type: "end_turn" });
}

/** The referee's word on the aim in hand. It stands in for the action bar, so that the board stays free. */

import { useEffect, useState } from "preact/hooks";
import { modelById } from "../../board/bases.js";
import { nameOf } from "../../board/models/base.js";
import { formatNumber, formatPercent, localName, t } from "../../i18n.js";
import { hearsAppeals, isGm, view } from "../../net/session.js";
import { isAimed } from "../../tools/aiming/aimer.js";
import {
  ability,
  aim,
  aimer,
  appeal,
  arm,
  confirm,
  isRefused,
  remedy,
  ruling,
  targets,
} from "../../tools/aiming/state.js";
import { announce, Badge, Button, html, Icon, IconButton, RuleLink } from "../../ui/index.js";
import { AttackByHand, AttackChoices, amending } from "../fight/attack.js";
import { mayTypeRolls, RealDiceField, typesRolls } from "../fight/real-dice.js";
import { weaponName } from "../sheet/weapons.js";
import { describeAbility } from "./describe.js";

/** @import { Remark } from "../../net/types.js" */
/** @import { Aim } from "../../tools/aiming/aimer.js" */

export function AimCard() {
  return aim.value && html`<${Card} held=${aim.value} />`;
}

/** @param {Aim} held */
function hintOf({ field, most, chosen }) {
  if (most > 1) return t("Choose targets on the board: {n} of {most}.", { n: chosen.length, most });
  if (!field || chosen.length) return "";
  return field === "at" ? t("Choose a spot on the board.") : t("Choose the target.");
}

/** An ability that rolls nothing cannot fail, so it has no chance to tell. @param {string} chance */
function chanceInWords(chance) {
  const held = ability.value;
  if (!held || held.attack || held.multiattack.length) return chance;
  return held.save ? t("{chance} to fail the save", { chance }) : "";
}

/** Each model that the aim touches, with the odds of each roll on it as far as the reader may know them. */
function touched() {
  const { odds = [], aim: shown } = ruling.value ?? {};
  const caught = shown?.caught ?? [];
  const ids = new Set([...targets.value, ...caught.map(({ model }) => model)]);
  return [...ids].flatMap((id) => {
    const model = modelById(id);
    const rolls = odds.filter((one) => one.model === id && typeof one.chance === "number");
    const damage = rolls.reduce((sum, one) => sum + (one.damage ?? 0), 0);
    const figures = [
      rolls.length > 0 &&
        chanceInWords([...new Set(rolls.map(({ chance }) => formatPercent(chance ?? 0)))].join(" / ")),
      damage > 0 && t("about {n} damage", { n: formatNumber(damage) }),
    ];
    const ally = caught.some((one) => one.model === id && one.ally);
    return model ? [{ id, name: nameOf(model), ally, figures: figures.filter(Boolean).join(" · ") }] : [];
  });
}

/** @param {{held: Aim}} props */
function Card({ held }) {
  const { command } = held;
  const [byHand, setByHand] = useState(typesRolls.peek());
  const isAttack = command.type === "attack";
  const rolls = !view.value.rules.movement_only && (isAttack || Boolean(ability.value?.attack || ability.value?.save));
  const title = isAttack ? (arm.value ? weaponName(arm.value.weapon) : t("Attack")) : localName(command.ability ?? "");
  const verdict = aimer.isSettled.value ? (isRefused.value ? "refused" : "legal") : "pending";
  const handLabel = isGm && isAttack ? t("Real dice and the GM's word") : t("Real dice");
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    if (remedy.value === "appeal" && hearsAppeals()) appeal();
    else confirm(remedy.value === "override" ? { override: true } : {});
  };
  return html`<form class="aim-card floating ${verdict}" aria-label=${t("Aim")} onSubmit=${submit}>
    <header class="row">
      <${Icon} name=${isAttack ? "sword" : "spell"} size=${18} />
      <strong class="grow truncate">${title}</strong>
      ${rolls && mayTypeRolls.value && html`<${IconButton} small icon="dice" label=${handLabel} aria-expanded=${byHand} onClick=${() => setByHand(!byHand)} />`}
      <${IconButton} small icon="close" label=${t("Cancel")} onClick=${aimer.drop} />
      <${Confirm} held=${held} label=${isAttack ? (rolls ? t("Roll to hit") : t("Attack")) : t("Confirm")} />
    </header>
    <div class="aim-body" tabindex="0" role="group" aria-label=${t("Before the roll")}>
      ${isAttack && html`<${AttackChoices} command=${command} />`}
      <${Outlook} held=${held} />
      ${
        rolls &&
        byHand &&
        (isAttack
          ? html`<${AttackByHand} command=${command} />`
          : html`<${RealDiceField} name="rolled" value=${command.rolled} onInput=${amending("rolled")} hint=${t("The first roll, without any bonus.")} />`)
      }
    </div>
  </form>`;
}

/** @param {{held: Aim, label: string}} props */
function Confirm({ held, label }) {
  const isReady = isAimed(held);
  if (isReady && (remedy.value === "override" || (remedy.value && hearsAppeals())))
    return html`<${Button} type="submit" icon="gavel">${isGm ? t("Override") : t("Appeal")}<//>`;
  const why = isReady ? isRefused.value && ruling.value?.reasons[0]?.text : hintOf(held);
  return html`<${Button} type="submit" kind="primary" why=${why || undefined}>${label}<//>`;
}

/** @param {{held: Aim}} props */
function Outlook({ held }) {
  const { reasons = [], notes = [] } = ruling.value ?? {};
  const [models, hint] = [touched(), hintOf(held)];
  const spoken = [
    ...reasons.map(({ text }) => text),
    ...models.map(({ name, ally, figures }) => [name, ally && t("Ally"), figures].filter(Boolean).join(", ")),
  ].join(". ");
  useEffect(() => void (spoken && aimer.isSettled.value && announce(spoken)), [spoken, aimer.isSettled.value]);
  /** @type {(kind: string) => (remark: Remark) => unknown} */
  const line = (kind) => (remark) =>
    html`<li class="row ${kind}"><span class="grow">${remark.text}</span><${RuleLink} rule=${remark.rule} /></li>`;
  return html`<ul>
    ${hint && html`<li role="status">${hint}</li>`}
    ${reasons.map(line("reason"))}
    ${models.map(
      ({ id, name, ally, figures }) => html`<li key=${id} class="row wrap">
        <strong class="truncate">${name}</strong>${ally && html`<${Badge} tone="warn" icon="shield">${t("Ally")}<//>`}
        <span class="grow numeric aim-odds">${figures}</span>
        ${
          held.most > 1 &&
          held.chosen.includes(id) &&
          html`<${IconButton} small icon="minus" label=${t("Remove")} onClick=${() => aimer.unchoose(held.chosen.lastIndexOf(id))} />`
        }
      </li>`,
    )}
    ${notes.map(line("note"))}
    ${ability.value && html`<li class="hint">${describeAbility(ability.value)}</li>`}
    ${ability.value?.text && html`<li class="aim-text">${localName(ability.value.text)}</li>`}
  </ul>`;
}

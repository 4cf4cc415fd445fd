// The rolls on a card, and what came of them.
import { formatNumber, formatSigned, t } from "../../i18n.js";
import { addIcons, html, Icon } from "../../ui/index.js";
import { Dice, diceOf } from "./dice.js";
import { isOfARoll } from "./story.js";

/** @import { ResultView } from "../../net/types.js" */
/** @typedef {ResultView["kind"]} Kind */

addIcons({ skull: "M8.5 20.5v-3.7a7.5 7.5 0 1 1 7 0v3.7zM9 10.5v1.5M15 10.5v1.5M12 18v2.5" });

/** @type {Partial<Record<Kind, string>>} */
const TONES = {
  hit: "accent",
  critical: "gold",
  saved: "good",
  failed: "warn",
  breaks: "warn",
  damage: "bad number",
  amended: "warn",
  healed: "good number",
  temp_hp: "good",
  effect: "accent",
  dying: "grave",
  defeated: "grave",
  stable: "good",
  rose: "good",
  luck: "gold",
};
/** @type {Partial<Record<Kind, string>>} */
const SIGNS = { damage: "−", healed: "+" };
/** In a crowd, these stand for their words. @type {Partial<Record<Kind, string>>} */
const ICONS = { saved: "check", failed: "close", defeated: "skull" };

/** Without those that another makes needless. @param {ResultView[]} results */
export function outcomesOf(results) {
  const isSettled = results.some(({ kind }) => kind === "save_roll" || kind === "failed");
  return results.filter(
    (result, index) =>
      !isOfARoll(result) &&
      !(result.kind === "must_save" && isSettled) &&
      !(result.kind === "hit" && results[index + 1]?.kind === "critical"),
  );
}

/** Shows one thing, and has a screen reader say another. @param {{text: string, children?: unknown}} props */
const Spoken = ({ text, children }) =>
  html`<span class="card-shown" aria-hidden="true" title=${text}>${children}</span><span class="visually-hidden">${text}</span>`;

/** The dice, what was added to them, and the total. `brief` leaves the sum out. @param {{result: ResultView, brief?: boolean}} props */
export function Roll({ result, brief }) {
  const { kind, text, amount = 0, typed } = result;
  if (!result.dice) return html`<span class="card-aside" data-kind=${kind}>${text}</span>`;
  const dice = diceOf(result);
  const kept = dice.filter((die) => die.kept);
  const bonus = amount - kept.reduce((sum, { face }) => sum + face, 0);
  const added = dice.length > 0 && bonus !== 0 && !brief ? `${formatSigned(bonus)} ` : "";
  return html`<span class="card-roll" data-kind=${kind}><${Spoken} text=${typed ? `${text} (${t("Real dice")})` : text}>
    ${dice.length ? html`<${Dice} dice=${dice} />` : html`<${Icon} name=${typed ? "edit" : "dice"} size=${16} />`}
    ${(kept.length !== 1 || bonus !== 0) && html`<span class="card-sum">${added}${dice.length > 0 && !brief && "= "}<b>${formatNumber(amount)}</b></span>`}
  <//></span>`;
}

/** @param {{result: ResultView, brief?: boolean}} props */
export function Outcome({ result: { kind, text, amount = 0 }, brief }) {
  const [sign, icon] = [SIGNS[kind], brief && ICONS[kind]];
  const short = sign ? `${sign}${formatNumber(amount)}` : icon && html`<${Icon} name=${icon} size=${14} />`;
  return html`<span class="card-outcome ${TONES[kind] ?? ""}" data-kind=${kind}>
    ${short ? html`<${Spoken} text=${text}>${short}<//>` : text}
  </span>`;
}

/** @param {{result: ResultView, count: number}} props */
export const Tally = ({ result: { kind, text }, count }) =>
  html`<span class="card-outcome ${TONES[kind] ?? ""}">${formatNumber(count)} × ${text}</span>`;

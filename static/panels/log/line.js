import { html, RuleLink } from "../../ui/index.js";
import { Dice, diceOf } from "./dice.js";

/** One line of the log, with its dice unless it is `plain`. @param {{line: import("../../net/types.js").Said, plain?: boolean}} props */
export const Line = ({ line, plain }) => html`<div class="log-line">
  <p>${line.text}${!plain && html`<${Dice} dice=${diceOf(line)} />`}</p><${RuleLink} rule=${line.rule} />
</div>`;

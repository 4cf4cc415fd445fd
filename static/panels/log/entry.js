import { t } from "../../i18n.js";
import { Badge, classes, html, RuleLink } from "../../ui/index.js";
import { Dice, diceOf } from "./dice.js";

/** @import { LogEntry } from "../../net/types.js" */

/** @param {LogEntry} entry */
export const isMapEdit = ({ lines }) => lines.every(({ code }) => code === "map_edited");

/** The server acts with the GM's rights, but under a name. @param {Pick<LogEntry, "who">} entry */
export const isByComputer = ({ who }) => who?.role === "gm" && who.name === "computer";

const HEADLINE_LETTERS = 110;

/** @param {string} text */
function shortened(text) {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > HEADLINE_LETTERS ? `${letters.slice(0, HEADLINE_LETTERS).join("")}…` : letters.join("");
}

/**
 * An entry in few enough words to lie over the board. A long one begins with the deed and ends with the outcome, so it
 * is the middle that goes.
 * @param {LogEntry} entry
 */
export const headlines = ({ lines }) =>
  [...lines.slice(0, 1), ...lines.slice(1).slice(-3)].map((line) => shortened(line.text));

/** One command's lines, with who gave it and whether the GM overrode the referee. @param {{entry: LogEntry}} props */
export function Entry({ entry: { lines, who, overridden, undone } }) {
  const isComputer = isByComputer({ who });
  const name = isComputer ? t("Computer") : who?.role === "gm" ? t("GM") : who?.name;
  return html`<div class=${classes("log-entry", overridden && "overridden", undone && "undone")}>
    ${
      (name || overridden || undone) &&
      html`<div class="log-by row wrap">
        ${who?.role === "gm" ? html`<${Badge} tone="accent" icon=${isComputer ? "computer" : "shield"}>${name}<//>` : html`<span class="truncate">${name}</span>`}
        ${overridden && html`<${Badge} tone="warn" icon="gavel">${t("Overridden")}<//>`}
        ${undone && html`<${Badge} icon="undo">${t("Undone")}<//>`}
      </div>`
    }
    ${lines.map(
      (line) => html`<div class="log-line">
        <p>${line.text}<${Dice} dice=${diceOf(line)} /></p><${RuleLink} rule=${line.rule} />
      </div>`,
    )}
  </div>`;
}

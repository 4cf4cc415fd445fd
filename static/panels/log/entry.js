import { t, tn } from "../../i18n.js";
import { Badge, classes, html } from "../../ui/index.js";
import { ActionCard } from "./card.js";
import { Line } from "./line.js";
import { partsOf } from "./story.js";

/** @import { LogEntry, Said } from "../../net/types.js" */

/** A longer run of lines, such as a blast from before there were cards, folds after `LINES_UNFOLDED`. */
const MOST_LINES = 12;
const LINES_UNFOLDED = 8;

/** @param {LogEntry} entry */
export const isMapEdit = ({ lines }) => lines.every(({ code }) => code === "map_edited");

/** The server acts with the GM's rights, but under a name. @param {Pick<LogEntry, "who">} entry */
const isByComputer = ({ who }) => who?.role === "gm" && who.name === "computer";

/** @param {Pick<LogEntry, "who">} entry */
const senderOf = ({ who }) => (isByComputer({ who }) ? t("Computer") : who?.role === "gm" ? t("GM") : who?.name);

/**
 * One command's cards and lines, with whether the GM overrode the referee, and who gave it unless the entry `above` says so.
 * @param {{entry: LogEntry, parts?: import("./story.js").Part[], fresh?: boolean, above?: LogEntry}} props
 */
export function Entry({ entry, parts = partsOf(entry), fresh, above }) {
  const { who, overridden, undone } = entry;
  const isComputer = isByComputer({ who });
  const isSaidAbove = above && above.who?.role === who?.role && senderOf(above) === senderOf(entry);
  const name = !isSaidAbove && senderOf(entry);
  return html`<div class=${classes("log-entry", overridden && "overridden", undone && "undone", fresh && "fresh")}>
    ${
      (name || overridden || undone) &&
      html`<div class="log-by row wrap">
        ${name && (who?.role === "gm" ? html`<${Badge} tone="accent" icon=${isComputer ? "computer" : "shield"}>${name}<//>` : html`<span class="truncate">${name}</span>`)}
        ${overridden && html`<${Badge} tone="warn" icon="gavel">${t("Overridden")}<//>`}
        ${undone && html`<${Badge} icon="undo">${t("Undone")}<//>`}
      </div>`
    }
    ${parts.map(({ card, lines }) => (card ? html`<${ActionCard} card=${card} />` : html`<${Lines} lines=${lines} />`))}
  </div>`;
}

/** @param {{lines: Said[]}} props */
function Lines({ lines }) {
  const all = lines.map((line) => html`<${Line} line=${line} />`);
  if (all.length <= MOST_LINES) return all;
  return html`${all.slice(0, LINES_UNFOLDED)}
    <details><summary>${tn("{n} more line", "{n} more lines", all.length - LINES_UNFOLDED)}</summary>${all.slice(LINES_UNFOLDED)}</details>`;
}

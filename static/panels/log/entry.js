import { nameOf } from "../../board/models/base.js";
import { t } from "../../i18n.js";
import { Badge, classes, html, RuleLink } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { deedsOf, targetInWords } from "./deeds.js";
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
export function headlines(entry) {
  const texts = deedsOf(entry).flatMap(({ title, targets, told }) => [
    ...(title ? [title.text] : []),
    ...[...targets].map(targetInWords),
    ...told.map(({ text }) => text),
  ]);
  // An ability may catch many, so each gets one line. An attack reads better in its own sentences.
  const isAbility =
    entry.lines.some(({ code }) => code === "uses") && !entry.lines.some(({ code }) => code === "attack");
  const all = isAbility ? texts : entry.lines.map(({ text }) => text);
  return [...all.slice(0, 1), ...all.slice(1).slice(-3)].map(shortened);
}

/** One command's lines, with who gave it and whether the GM overrode the referee. @param {{entry: LogEntry}} props */
export function Entry({ entry }) {
  const { who, overridden, undone } = entry;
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
    ${deedsOf(entry).map((deed) => html`<${DeedCard} deed=${deed} />`)}
  </div>`;
}

/** @param {{line: LogEntry["lines"][number], plain?: boolean}} props */
const Line = ({ line, plain }) => html`<div class="log-line">
  <p>${line.text}${!plain && html`<${Dice} dice=${diceOf(line)} />`}</p><${RuleLink} rule=${line.rule} />
</div>`;

/** @param {{marks: import("./deeds.js").Mark[]}} props */
const Marks = ({ marks }) => html`<div class="row wrap log-marks">
  ${marks.map(({ dice, word, tone }) => (dice ? html`<${Dice} dice=${dice} />` : html`<${Badge} tone=${tone}>${word}<//>`))}
</div>`;

/** Who did what, their dice, and a row for each target. @param {{deed: import("./deeds.js").Deed}} props */
function DeedCard({ deed: { title, marks, targets, told, details } }) {
  const lines = told.map((line) => html`<${Line} line=${line} />`);
  if (!title) return lines;
  return html`<div class="log-card">
    <${Line} line=${title} />
    ${marks.length > 0 && html`<${Marks} marks=${marks} />`}
    ${[...targets].map(
      ([model, own]) => html`<div class="row log-target">
        <${Portrait} model=${model} /><span class="log-name">${nameOf(model)}</span><${Marks} marks=${own} />
      </div>`,
    )}
    ${lines}
    ${
      details.length > 0 &&
      html`<details><summary>${t("Details")}</summary>${details.map((line) => html`<${Line} line=${line} plain />`)}</details>`
    }
  </div>`;
}

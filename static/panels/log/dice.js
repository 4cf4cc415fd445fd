import { classes, html } from "../../ui/index.js";

/** @import { DieView, LogEntry } from "../../net/types.js" */

/** More than these are not taken in at a glance. The line's text has the total. */
const MOST_DICE = 12;
const MOST_ROLLS = 3;

/** The dice that a line tells of, if they are few enough to draw. @type {(line: LogEntry["lines"][number]) => DieView[]} */
export const diceOf = ({ dice }) => (Array.isArray(dice) && dice.length <= MOST_DICE ? dice : []);

/** An entry's rolls, to show apart from their lines. Of many, nobody could tell whose is whose. @param {LogEntry} entry */
export function rollsAtAGlance({ lines }) {
  const rolls = lines.map(diceOf).filter((dice) => dice.length);
  return rolls.length <= MOST_ROLLS ? rolls : [];
}

/** One roll, each die in its own shape. Screen readers get the line's text instead. @param {{dice: DieView[]}} props */
export function Dice({ dice }) {
  if (!dice.length) return null;
  return html`<span class="thrown" aria-hidden="true">
    ${dice.map(
      ({ sides, face, kept }) =>
        html`<span class=${classes("thrown-die", !kept && "dropped")} data-sides=${sides} data-face=${face}></span>`,
    )}
  </span>`;
}

import { classes, html } from "../../ui/index.js";

/** @import { DieView, Said } from "../../net/types.js" */

/** More than these are not taken in at a glance. The line's text has them all. */
const MOST_DICE = 12;

/** The dice of a line or of a card's roll, if they are few enough to draw. @type {(told: Pick<Said, "dice">) => DieView[]} */
export const diceOf = ({ dice }) => (Array.isArray(dice) && dice.length <= MOST_DICE ? dice : []);

/** One roll, each die in its own shape. Screen readers get a text instead. @param {{dice: DieView[]}} props */
export function Dice({ dice }) {
  if (!dice.length) return null;
  return html`<span class="thrown" aria-hidden="true">
    ${dice.map(
      ({ sides, face, kept }, index) =>
        html`<span class=${classes("thrown-die", !kept && "dropped")} data-sides=${sides} data-face=${face}
          style=${{ "--nth": index }}></span>`,
    )}
  </span>`;
}

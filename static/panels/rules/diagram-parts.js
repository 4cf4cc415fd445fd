/** The pieces that the rulebook's diagrams are made of. Their unit is the cm, with y down, and a base is 2.5 wide. */

import { html } from "../../ui/index.js";

/** @typedef {[number, number]} Spot */

export const RADIUS = 1.25;

/** A model's base. An enemy's is also marked with a cross. @param {{at: Spot, foe?: boolean, ghost?: boolean}} props */
export function Token({ at: [x, y], foe, ghost }) {
  return html`<circle cx=${x} cy=${y} r=${RADIUS - 0.1} class=${ghost ? "ghost" : foe ? "foe" : "friend"} />
    ${foe && html`<path d="M${x - 0.4} ${y - 0.4}l.8 .8m0 -.8l-.8 .8" class="emblem" />`}`;
}

/** @param {{at: Spot, depth: number, inner?: boolean}} props */
export const Ring = ({ at: [x, y], depth, inner }) =>
  html`<circle cx=${x} cy=${y} r=${RADIUS + depth} class=${inner ? "inner-ring" : "outer-ring"} />`;

/** A path that ends in a head, or in a cross where it is `refused`. @param {{points: Spot[], refused?: boolean}} props */
export function Arrow({ points, refused }) {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return html`<g class=${refused ? "way refused" : "way"}>
    <polyline points=${points.join(" ")} />
    <path d=${refused ? "M-.5 -.5l1 1m0 -1l-1 1" : "M-.7 -.5L0 0L-.7 .5"} transform="translate(${x} ${y}) rotate(${angle})" />
  </g>`;
}

/** Set large and scaled down, because browsers misplace tiny text. @param {{at: Spot, children: import("../../ui/html.js").Children}} props */
export const Caption = ({ at: [x, y], children }) =>
  html`<text transform="translate(${x} ${y}) scale(0.1)">${children}</text>`;

export const CELL = 4;

/** The middle of a square of a diagram's grid. @type {(column: number, row?: number) => Spot} */
export const middle = (column, row = 0) => [(column + 0.5) * CELL, (row + 0.5) * CELL];

/** Rows of squares, each drawn from a letter: w water, t trees, o obstacle, c cliff, h higher. @param {{rows: string[]}} props */
export function Squares({ rows }) {
  /** @type {Record<string, string>} */
  const marks = {
    w: "M.6 3q.7 -.7 1.4 0t1.4 0",
    t: "M2 .5L3.2 2.8H.8ZM2 2.8v.8",
    o: "M1 1h2v2h-2zl2 2m0 -2l-2 2",
    c: "M4 .6h-1.2M4 1.5h-.7M4 2.4h-1.2M4 3.3h-.7",
  };
  return rows.flatMap((row, y) =>
    [...row].map(
      (letter, x) => html`<g transform="translate(${x * CELL} ${y * CELL})" class="cell" data-ground=${letter}>
        <rect width=${CELL} height=${CELL} />${marks[letter] && html`<path d=${marks[letter]} />`}
      </g>`,
    ),
  );
}

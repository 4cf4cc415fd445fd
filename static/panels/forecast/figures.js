/** What a forecast found, beside what the one before it did. */

import { SideMark } from "../../board/sides.js";
import { formatNumber, formatPercent, t } from "../../i18n.js";
import { classes, html, Meter, Table } from "../../ui/index.js";
import { sideName } from "../models/describe.js";

/** @import { ForecastView } from "../../net/types.js" */
/** @import { Children } from "../../ui/html.js" */
/** @typedef {{key: string, name: string, side?: string, figure: (run: ForecastView) => Children}} Row */

/** @param {{label: string, share: number, margin?: number, tone?: "bad"}} props */
const Share = ({ label, share, margin, tone }) => html`<div class="forecast-share">
  <span>
    <strong>${formatPercent(share)}</strong>
    ${margin !== undefined && html`<small> ± ${formatNumber(100 * margin, 0)}</small>`}
  </span>
  <${Meter} label=${label} value=${share} max=${1} tone=${tone} />
</div>`;

/** A column for each run. A row that a run does not have is left blank. @param {{title: string, rows: Row[], runs: ForecastView[]}} props */
function Comparison({ title, rows, runs }) {
  const named = (/** @type {Row} */ { name, side }) =>
    html`<span class="forecast-name">${side !== undefined && html`<${SideMark} side=${side} />`}${name}</span>`;
  const columns = runs.map((run, index) => ({
    title: index < runs.length - 1 ? t("Before") : t("Now"),
    numeric: true,
    cell: (/** @type {Row} */ row) => (run.fights > 0 && row.figure(run)) || "–",
  }));
  const unique = rows.filter((row, index) => rows.findIndex(({ key }) => key === row.key) === index);
  return html`<div class=${classes("forecast-table", runs.length > 1 && "compared")}>
    <${Table} label=${title} rows=${unique} rowKey=${(/** @type {Row} */ row) => row.key}
      columns=${[{ title, cell: named }, ...columns]} />
  </div>`;
}

/** @param {string} side @returns {Row} */
const winsOf = (side) => ({
  key: `side ${side}`,
  name: sideName(side),
  side,
  figure(run) {
    const found = run.sides.find((each) => each.side === side);
    return found && html`<${Share} label=${sideName(side)} share=${found.chance} margin=${found.margin} />`;
  },
});

/** @type {Row} */
const DRAWS = {
  key: "draws",
  name: t("Nobody wins"),
  figure: (run) => html`<${Share} label=${t("Nobody wins")} share=${run.draws / run.fights} />`,
};

/** @type {Row[]} */
const LENGTH = [
  { key: "mean", name: t("On average"), figure: (run) => html`<strong>${formatNumber(run.rounds)}</strong>` },
  { key: "usual", name: t("In four fights of five"), figure: (run) => [...new Set(run.usual_rounds)].join("–") },
];

/** @param {ForecastView["fighters"][number]} fighter @returns {Row} */
const fallsOf = ({ id, name, side }) => ({
  key: id,
  name,
  side,
  figure: (run) =>
    Object.hasOwn(run.falls, id) && html`<${Share} label=${name} share=${run.falls[id] / run.fights} tone="bad" />`,
});

/** @param {{runs: ForecastView[]}} props */
export function Outcomes({ runs }) {
  const sides = runs.toReversed().flatMap((run) => run.sides.map(({ side }) => winsOf(side)));
  const draws = runs.some((run) => run.draws > 0) ? [DRAWS] : [];
  return html`<${Comparison} title=${t("Who wins")} rows=${[...sides, ...draws]} runs=${runs} />
    <${Comparison} title=${t("Rounds to play")} rows=${LENGTH} runs=${runs} />`;
}

/** @param {{runs: ForecastView[]}} props */
export function Falls({ runs }) {
  const rows = runs.toReversed().flatMap((run) => run.fighters.map(fallsOf));
  return html`<${Comparison} title=${t("Who falls")} rows=${rows} runs=${runs} />`;
}

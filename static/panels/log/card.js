// One action: who did what, the dice, and a row for each target.
import { modelById } from "../../board/bases.js";
import { t, tn } from "../../i18n.js";
import { view } from "../../net/view.js";
import { classes, html, RuleLink } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { Line } from "./line.js";
import { isOfARoll, Outcome, outcomesOf, Roll } from "./results.js";

/** @import { ResultView, RowView } from "../../net/types.js" */
/** @import { Card } from "./story.js" */

/** With more rows than this, each is kept to one line. */
const FEW_ROWS = 3;

/** @param {{id?: string}} props */
function Face({ id }) {
  const model = id && modelById(id);
  return model
    ? html`<${Portrait} model=${model} />`
    : html`<span class="portrait faceless" aria-hidden="true"></span>`;
}

/** @param {{results: ResultView[], brief?: boolean}} props */
const Rolls = ({ results, brief }) =>
  results.length > 0 &&
  html`<div class="card-rolls">${results.map((result) => html`<${Roll} result=${result} brief=${brief} />`)}</div>`;

/** @param {{row: RowView, brief: boolean, named: boolean, hoisted?: ResultView}} props */
function Row({ row, brief, named, hoisted }) {
  const isWaiting = row.prompt && view.value.prompts.some(({ id }) => id === row.prompt);
  const rolls = row.results.filter((result) => isOfARoll(result) && !(hoisted && result.kind === "needs"));
  const isCritical = row.results.some(({ kind }) => kind === "critical");
  const fitsOneLine = brief || (rolls.length === 1 && (rolls[0].dice?.length ?? 0) <= 2);
  return html`<li class=${classes("card-row", isCritical && "critical", !fitsOneLine && "two-lines")}>
    <${Face} id=${row.model} />
    <span class="card-name">${row.name}${named && row.weapon && html` <small>${row.weapon}</small>`}</span>
    <${Rolls} results=${rolls} brief=${brief} />
    <div class="card-outcomes">
      ${outcomesOf(row.results).map((result) => html`<${Outcome} result=${result} brief=${brief} />`)}
      ${isWaiting && html`<span class="card-outcome waiting">${t("Waiting…")}</span>`}
    </div>
  </li>`;
}

/** The one difficulty that all of a crowd rolled against. @param {RowView[]} rows */
function sharedDifficulty(rows) {
  const needs = rows.flatMap(({ results }) => results.filter(({ kind }) => kind === "needs"));
  const isSave = rows.every(({ results }) => results.every(({ kind }) => kind !== "hit" && kind !== "miss"));
  return isSave && needs.length > 0 && needs.every(({ amount }) => amount === needs[0].amount)
    ? { ...needs[0], text: t("Saves against {difficulty}", { difficulty: needs[0].amount }) }
    : undefined;
}

/** The reader's own models matter most, and then the other characters. @param {RowView} row */
const concern = ({ model = "" }) =>
  view.peek().you.models.includes(model) ? 2 : Number(Boolean(modelById(model)?.pc));

/** @param {RowView[]} rows @param {number} most */
const rowsToShow = (rows, most) =>
  rows.length <= most ? rows : [...rows].sort((a, b) => concern(b) - concern(a)).slice(0, most);

/**
 * With `mostRows` of a crowd it is only to be glanced at, and has nothing to press.
 * @param {{card: Card, mostRows?: number}} props
 */
export function ActionCard({ card: { heading, model, rolls, rows, details }, mostRows }) {
  const isCrowd = rows.length > FEW_ROWS;
  const shown = rowsToShow(rows, isCrowd ? (mostRows ?? Infinity) : FEW_ROWS);
  const difficulty = isCrowd ? sharedDifficulty(rows) : undefined;
  // A model that undergoes something has its face in its row.
  const hasFace = model && !(rows.length === 1 && rows[0].model === model);
  const isWeaponNamed = rows.length === 1 && heading?.code === "attack";
  return html`<article class=${classes("action-card", isCrowd && "crowd")}>
    ${
      heading &&
      html`<div class="card-head">
        ${hasFace && html`<${Face} id=${model} />`}<p>${heading.text}</p>${!mostRows && html`<${RuleLink} rule=${heading.rule} />`}
      </div>`
    }
    <${Rolls} results=${difficulty ? [...rolls, difficulty] : rolls} />
    ${
      shown.length > 0 &&
      html`<ul class="card-rows">
        ${shown.map((row) => html`<${Row} row=${row} brief=${isCrowd} named=${!isWeaponNamed} hoisted=${difficulty} />`)}
      </ul>`
    }
    ${shown.length < rows.length && html`<p class="card-aside">${tn("{n} more target", "{n} more targets", rows.length - shown.length)}</p>`}
    ${
      !mostRows &&
      (details.length > 1 || !heading) &&
      html`<details><summary>${t("Details")}</summary>${details.map((line) => html`<${Line} line=${line} plain />`)}</details>`
    }
  </article>`;
}

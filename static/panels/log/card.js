// One action: who did what, the dice, and a row for each target.
import { modelById } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { view } from "../../net/view.js";
import { classes, html, RuleLink } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { isCrowd, tallyOf } from "./crowd.js";
import { Line } from "./line.js";
import { Outcome, outcomesOf, Roll, Tally } from "./results.js";
import { isOfARoll } from "./story.js";

/** @import { ResultView, RowView } from "../../net/types.js" */
/** @import { Card } from "./story.js" */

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

/** @param {RowView} a @param {RowView} b */
const inReadingOrder = (a, b) => concern(b) - concern(a) || a.name.localeCompare(b.name, undefined, { numeric: true });

/**
 * With `mostRows` of a crowd it is only to be glanced at, and has nothing to press.
 * @param {{card: Card, mostRows?: number}} props
 */
export function ActionCard({ card: { heading, model, rolls, rows, details }, mostRows }) {
  const brief = isCrowd(rows);
  const shown = brief ? [...rows].sort(inReadingOrder).slice(0, mostRows) : rows;
  const difficulty = brief ? sharedDifficulty(rows) : undefined;
  const tally = brief ? tallyOf(rows) : [];
  // A model that undergoes something has its face in its row.
  const hasFace = model && !(rows.length === 1 && rows[0].model === model);
  // Beside its target's name, a weapon reads as the target's. It stands there only where the rows differ.
  const weapons = [...new Set(rows.flatMap((row) => row.weapon ?? []))];
  const isWeaponInHead = Boolean(heading) && weapons.length === 1;
  const weapon = isWeaponInHead && !heading?.text.includes(weapons[0]) && html` <small>(${weapons[0]})</small>`;
  return html`<article class=${classes("action-card", brief && "crowd")}>
    ${
      heading &&
      html`<div class="card-head">
        ${hasFace && html`<${Face} id=${model} />`}<p>${heading.text}${weapon}</p>${!mostRows && html`<${RuleLink} rule=${heading.rule} />`}
      </div>`
    }
    <${Rolls} results=${difficulty ? [...rolls, difficulty] : rolls} />
    ${tally.length > 0 && html`<div class="card-tally">${tally.map(({ result, count }) => html`<${Tally} result=${result} count=${count} />`)}</div>`}
    ${
      shown.length > 0 &&
      html`<ul class="card-rows">
        ${shown.map((row) => html`<${Row} row=${row} brief=${brief} named=${!isWeaponInHead} hoisted=${difficulty} />`)}
      </ul>`
    }
    ${shown.length < rows.length && html`<p class="card-aside">${t("… and {count} more", { count: rows.length - shown.length })}</p>`}
    ${
      !mostRows &&
      (details.length > 1 || !heading) &&
      html`<details><summary>${t("Details")}</summary>${details.map((line) => html`<${Line} line=${line} plain />`)}</details>`
    }
  </article>`;
}

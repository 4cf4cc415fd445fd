/** Reading a roster: the server guesses, the GM corrects, and the server reads it again. */

import { useEffect, useState } from "preact/hooks";
import { formatLength, formatNumber, formatSigned, t, tn } from "../../i18n.js";
import { tablePath, upload } from "../../net/api.js";
import { Button, Dialog, FileButton, html, NumberField, openDialog, Switch, Table, TextField } from "../../ui/index.js";
import { Warnings } from "../importing/report.js";
import { SIZES, sideName } from "../models/describe.js";
import { likelySide, SideField } from "../models/form.js";
import { place } from "./placing.js";
import { Guesses } from "./roster-guesses.js";
import { keep, summaryOf } from "./shelf.js";

/** @import { Json } from "../../net/types.js" */
/** @import { Squad } from "./placing.js" */

const TYPING_PAUSE_MS = 250;
/** A roster with more rows is a bestiary to keep, and hardly one encounter. */
const MOST_ROWS_TO_PLACE = 25;
/** What the summary or a column of its own shows already, and what would crowd the row. */
const SHOWN_ELSEWHERE = ["name", "hp", "ac", "speed", "size", "side", "count", "notes", "fly"];
const EXAMPLE = [
  [t("Name"), t("Hit points"), t("Speed"), t("How many")],
  ["Goblin", 7, "9 m", 4],
];

/** The newest reading of a file or of pasted text. @param {Blob | string} source @param {Json} corrections */
function useReading(source, corrections) {
  const [state, setState] = useState(/** @type {{roster?: Json, error?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    const read = async () => {
      if (typeof source === "string" && !source.trim()) return setState({});
      const file = typeof source === "string" ? new File([source], "pasted.txt") : source;
      const answer = await upload(tablePath("/roster"), { file, corrections: JSON.stringify(corrections) }).then(
        (roster) => ({ roster }),
        (error) => ({ error: error.message }),
      );
      if (wanted) setState(answer);
    };
    const timer = setTimeout(read, typeof source === "string" ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, corrections]);
  return state;
}

/** Each side is placed by itself, so that enemies do not land in one heap. @param {Squad[]} squads */
function bySide(squads) {
  const sides = [...new Set(squads.map(({ fields }) => fields.side))];
  return sides.map((side) => ({ name: sideName(side), squads: squads.filter(({ fields }) => fields.side === side) }));
}

/** Every number that a column gave, so that the GM sees what a correction does. @param {Json} fields @param {Json} roster */
function numbersOf(fields, { columns, meanings }) {
  /** @param {string} meaning */
  const labelOf = (meaning) => meanings.find((/** @type {Json} */ { value }) => value === meaning)?.label;
  const saves = fields.saves ?? {};
  const others = /** @type {Json[]} */ (columns)
    .filter(({ meaning }) => !SHOWN_ELSEWHERE.includes(meaning) && !(meaning in saves))
    .map(({ meaning }) => [labelOf(meaning), fields.stats?.[meaning] ?? fields[meaning]])
    .filter(([label, value]) => label && typeof value === "number")
    .map(([label, value]) => `${label} ${formatNumber(value)}`);
  const bonuses = Object.entries(saves).map(([ability, bonus]) => `${labelOf(ability)} ${formatSigned(bonus)}`);
  const flight = fields.fly && `${labelOf("fly")} ${formatLength(fields.fly)}`;
  return [summaryOf(fields), flight, ...others, ...bonuses].filter(Boolean).join(" · ");
}

/** @param {{roster: Json, squads: Squad[], onCount: (row: number, count: number) => void}} props */
function Models({ roster, squads, onCount }) {
  /** @param {Squad} squad */
  const counter = (
    squad,
  ) => html`<${NumberField} label=${t("How many: {name}", { name: squad.fields.name })} hideLabel integer min=${0} max=${1000}
    value=${squad.count} onInput=${(/** @type {number} */ count) => onCount(squads.indexOf(squad), count)} />`;
  /** @type {{title: string, cell: (squad: Squad) => unknown}[]} */
  const columns = [
    { title: t("How many"), cell: counter },
    { title: t("Name"), cell: ({ fields }) => html`<strong>${fields.name}</strong>` },
    { title: t("Numbers"), cell: ({ fields }) => numbersOf(fields, roster) },
    { title: t("Size"), cell: ({ fields }) => SIZES.find(({ value }) => value === (fields.size ?? "medium"))?.label },
    { title: t("Side"), cell: ({ fields }) => sideName(fields.side) },
  ];
  return html`<div class="roster-models"><${Table} label=${t("Models")} rows=${squads} columns=${columns} /></div>`;
}

/** @param {{first: File | string, close: () => void}} props */
function Roster({ first, close }) {
  const [source, setSource] = useState(first);
  const [corrections, setCorrections] = useState({});
  const [counts, setCounts] = useState(/** @type {Record<number, number>} */ ({}));
  const [usual, setUsual] = useState({ side: likelySide(false), pc: false });
  const { roster, error } = useReading(source, corrections);
  /** @param {File | string} next */
  const changeSource = (next) => {
    setSource(next);
    setCorrections({});
    setCounts({});
  };
  const models = /** @type {Json[]} */ (roster?.models ?? []);
  const squads = models.map(({ count = 1, ...own }, row) => ({
    fields: { ...usual, ...(own.pc ? { side: likelySide(true) } : {}), ...own },
    count: counts[row] ?? count,
  }));
  const wanted = squads.filter(({ count }) => count > 0);
  const total = wanted.reduce((sum, { count }) => sum + count, 0);
  const why = total ? undefined : t("Paste some rows, or choose a file.");
  const keepAll = async () => {
    await keep({ sheets: wanted.map(({ fields }) => fields) });
    close();
  };
  const placeAll = () => {
    close();
    place(bySide(wanted));
  };
  const isBestiary = wanted.length > MOST_ROWS_TO_PLACE;
  const placing = total ? tn("Place {n} model", "Place {n} models", total) : t("Place the models");
  const actions = html`<${Button} kind=${isBestiary ? "primary" : undefined} icon="library" why=${why} onClick=${keepAll}>${t("Keep in the library")}<//>
    <${Button} kind=${isBestiary ? undefined : "primary"} icon="target" why=${why} onClick=${placeAll}>${placing}<//>`;
  /** @param {boolean} pc */
  const setPlayers = (pc) =>
    setUsual({ pc, side: pc && usual.side === likelySide(false) ? likelySide(true) : usual.side });
  return html`<${Dialog} wide title=${t("Import a roster")} onClose=${close} actions=${actions}>
    ${
      typeof source === "string" &&
      html`<${TextField} label=${t("Paste rows from a spreadsheet, or a stat block")} multiline rows="4" wrap="off" spellcheck=${false} autofocus
        placeholder=${EXAMPLE.map((cells) => cells.join("; ")).join("\n")} value=${source} onInput=${changeSource} />`
    }
    <div class="row wrap">
      <${FileButton} small icon="upload" onFile=${changeSource}>${t("Choose a file")}<//>
      <span class="hint grow truncate">${typeof source === "string" ? t("CSV, TSV, xlsx, xls, ods, or JSON of 5e-bits, Open5e, 5etools or Foundry") : source.name}</span>
    </div>
    ${error && html`<p class="notice bad" role="alert">${error}</p>`}
    ${
      roster &&
      html`<${Guesses} roster=${roster} corrections=${corrections} onChange=${setCorrections}>
          ${models.some((model) => !model.side) && html`<${SideField} side=${usual.side} onChange=${(/** @type {string} */ side) => setUsual({ ...usual, side })} />`}
          ${models.every((model) => model.pc === undefined) && html`<${Switch} label=${t("Player characters")} checked=${usual.pc} onChange=${setPlayers} />`}
        <//>
        <${Warnings} warnings=${roster.warnings} />
        <${Models} roster=${roster} squads=${squads} onCount=${(/** @type {number} */ row, /** @type {number} */ count) => setCounts({ ...counts, [row]: count })} />`
    }
  <//>`;
}

/** @param {File | string} [source] A file, or rows of text. */
export function openRoster(source = "") {
  return openDialog((close) => html`<${Roster} first=${source} close=${close} />`);
}

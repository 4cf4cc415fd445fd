// Lays an entry out as the cards that the server made and the lines between them.
import { isCrowd } from "./crowd.js";

/** @import { CardView, LogEntry, ResultView, RowView, Said } from "../../net/types.js" */
/** A card with the lines that it stands for. `news` is the part of it that this entry brought. @typedef {CardView & {details: Said[], news: CardView}} Card */
/** @typedef {{card: Card, lines?: undefined} | {card?: undefined, lines: Said[]}} Part */

/** @param {LogEntry} entry @returns {Part[]} */
export function partsOf({ lines, cards = [] }) {
  const /** @type {Part[]} */ parts = [];
  const onCards = new Set(cards.flatMap((card) => card.lines));
  for (const [index, line] of lines.entries()) {
    const card = cards.find((one) => one.lines[0] === index);
    if (card) parts.push({ card: { ...card, details: card.lines.map((at) => lines[at]), news: card } });
    if (onCards.has(index)) continue;
    const run = parts.at(-1)?.lines;
    if (run) run.push(line);
    else parts.push({ lines: [line] });
  }
  return parts;
}

/**
 * Each entry's parts, by its `seq`. A card that waited for an answer moves on to the entry that finishes it.
 * @param {LogEntry[]} entries Oldest first.
 */
export function storyOf(entries) {
  const /** @type {Map<number, Part[]>} */ story = new Map();
  /** Newest first. @type {{entry: LogEntry, card: Card}[]} */
  const told = [];
  for (const entry of entries) {
    const parts = partsOf(entry);
    story.set(entry.seq, parts);
    for (const part of parts) {
      if (!part.card?.thread) continue;
      const earlier = part.card.resumes && waitingFor(part.card, entry, told);
      if (earlier) {
        const { seq } = earlier.entry;
        story.set(seq, story.get(seq)?.filter(({ card }) => card !== earlier.card) ?? []);
        part.card = joined(earlier.card, part.card);
      }
      told.unshift({ entry, card: part.card });
    }
  }
  return story;
}

/**
 * The card that this one finishes. An answer that was undone leaves it waiting, unless it was undone too.
 * @param {Card} later @param {LogEntry} entry @param {{entry: LogEntry, card: Card}[]} told
 */
function waitingFor({ thread }, { undone }, told) {
  const last = told.find(({ entry, card }) => card.thread === thread && (undone || !entry.undone));
  return last?.card.rows.some((row) => row.prompt) && last.entry.undone === undone ? last : null;
}

/** @param {Card} earlier @param {Card} later @returns {Card} */
function joined(earlier, later) {
  const rows = [...earlier.rows];
  for (const row of later.rows) {
    // A row that names a weapon is a further attack.
    const at = row.weapon ? -1 : rows.map(({ model }) => model).lastIndexOf(row.model);
    if (at < 0) rows.push(row);
    else rows[at] = { ...rows[at], ...row, results: [...rows[at].results, ...row.results] };
  }
  return {
    ...earlier,
    rolls: [...earlier.rolls, ...later.rolls],
    rows,
    details: [...earlier.details, ...later.details],
    news: later.news,
  };
}

/** What is said of a roll, and stands beside it. @type {ResultView["kind"][]} */
const ASIDES = ["advantage", "disadvantage", "needs"];

/** @param {ResultView} result */
export const isOfARoll = ({ kind, dice }) => dice !== undefined || ASIDES.includes(kind);

/** Of a crowd, each one's rolls would take too long to hear. @param {RowView} row @param {boolean} brief */
function rowInWords({ name, results: all }, brief) {
  const results = brief ? all.filter((result) => !isOfARoll(result)) : all;
  const isCalledOnly = all.every(({ kind }) => kind === "must_save");
  const texts = results.filter(({ kind }) => isCalledOnly || kind !== "must_save").map(({ text }) => text);
  return texts.length ? `${name}: ${texts.join(", ")}` : name;
}

/** For a screen reader. Of a card that it has heard begin, only the heading is said again. @param {Part[]} parts */
export function inWords(parts) {
  const sentences = parts.flatMap(({ card, lines }) =>
    card
      ? [
          card.heading?.text,
          ...card.news.rolls.map(({ text }) => text),
          ...card.news.rows.map((row) => rowInWords(row, isCrowd(card.news.rows))),
        ]
      : lines.map(({ text }) => text),
  );
  return sentences.filter(Boolean).join(". ");
}

/** @param {LogEntry} entry */
export const endsAFight = ({ lines }) => lines.some(({ code }) => code === "combat_ends");

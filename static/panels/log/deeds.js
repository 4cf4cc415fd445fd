// An entry's lines, sorted into one deed for each attack or ability. It adds nothing to what the reader was told.
import { modelById } from "../../board/bases.js";
import { nameOf } from "../../board/models/base.js";
import { formatNumber, t } from "../../i18n.js";
import { diceOf } from "./dice.js";

/** @import { DieView, LogEntry, Model } from "../../net/types.js" */
/** @typedef {LogEntry["lines"][number]} Line */
/** A roll, or a result in a word. @typedef {{dice?: DieView[], word?: string, tone?: string}} Mark */
/**
 * @typedef {object} Deed
 * @property {Line | null} title Null for lines that belong to no deed.
 * @property {Mark[]} marks The doer's own rolls and results.
 * @property {Map<Model, Mark[]>} targets
 * @property {Line[]} told The lines that no mark stands for.
 * @property {Line[]} details The others.
 */

/** What follows one of these is no longer the deed's doing. */
const BREAKS = ["moves", "turn", "round"];
const ROLLS = ["test", "damage_rolled", "healing_rolled"];

/** @type {Record<string, (line: Line) => Mark>} */
const OF_THE_DOER = {
  hit: () => ({ word: t("Hits"), tone: "accent" }),
  miss: () => ({ word: t("Misses") }),
};

/** @type {Record<string, (line: Line) => Mark>} */
const OF_A_TARGET = {
  saves: () => ({ word: t("Save made") }),
  fails_save: () => ({ word: t("Save failed"), tone: "warn" }),
  damage: ({ amount }) => ({ word: `−${formatNumber(Number(amount))}`, tone: "bad" }),
  healed: ({ amount }) => ({ word: `+${formatNumber(Number(amount))}`, tone: "accent" }),
  pushed: () => ({ word: t("Pushed") }),
  falls: () => ({ word: t("Defeated"), tone: "bad" }),
};

/** An ability's text has the code `uses` too, but no name. @param {Line} line */
const isTitle = ({ code, name }) => code === "attack" || (code === "uses" && name !== undefined);

/** @type {(title: Line | null) => Deed} */
const newDeed = (title) => ({ title, marks: [], targets: new Map(), told: [], details: [] });

/** Puts a line's mark on the deed, and says whether it has one. @type {(deed: Deed, line: Line, all: Line[]) => boolean} */
function mark({ title, marks, targets }, line, all) {
  const { code, by } = line;
  const model = modelById(by);
  const dice = ROLLS.includes(code) ? diceOf(line) : [];
  // A doer who stands in their own area saves like any other target.
  const isOwnSave = code === "test" && model && targets.has(model);
  if (dice.length && by === title?.by && !isOwnSave) return marks.push({ dice }) > 0;
  // It is the total that is needed, which would mislead beside the bare die.
  if (code === "needs") return true;
  if (Object.hasOwn(OF_THE_DOER, code) && by === title?.by) return marks.push(OF_THE_DOER[code](line)) > 0;
  // A mount's wound is told without an amount, and is not its rider's.
  if (!model || (code === "damage" && line.amount === undefined)) return false;
  const add = (/** @type {Mark[]} */ ...more) => Boolean(targets.set(model, [...(targets.get(model) ?? []), ...more]));
  if (dice.length) return add({ dice });
  if (Object.hasOwn(OF_A_TARGET, code)) return add(OF_A_TARGET[code](line));
  // The call for a save stays in sight until there is a result.
  const hasResult = all.some((other) => other.by === by && ["saves", "fails_save"].includes(other.code));
  return (code === "area" || (code === "must_save" && hasResult)) && add();
}

/** @param {LogEntry} entry @returns {Deed[]} */
export function deedsOf({ lines }) {
  const deeds = [newDeed(null)];
  for (const line of lines) {
    const deed = deeds[deeds.length - 1];
    if (isTitle(line)) {
      const cost = line.code === "uses" && deed.told.at(-1)?.code === "spends" ? deed.told.splice(-1) : [];
      deeds.push({ ...newDeed(line), details: cost });
    } else if (deed.title && BREAKS.includes(line.code)) deeds.push({ ...newDeed(null), told: [line] });
    else (deed.title && mark(deed, line, lines) ? deed.details : deed.told).push(line);
  }
  return deeds;
}

/** "Orc: Save failed · −7". @type {(target: [Model, Mark[]]) => string} */
export const targetInWords = ([model, marks]) =>
  [nameOf(model), marks.flatMap(({ word }) => word ?? []).join(" · ")].filter(Boolean).join(": ");

// What the reader was told between two views, beat by beat. It touches no page, so Node can test it.
import { distance } from "../shapes.js";

/** @import { BeatView, LogEntry, Point, View } from "../../net/types.js" */
/** @typedef {BeatView & {path?: Point[]}} Beat A walk has its model as `whom`, and values of its `at` as `path`. */

/** @type {(before: View, after: View) => LogEntry[]} */
export const entriesBetween = (before, after) => after.log.filter(({ seq }) => seq > (before.log.at(-1)?.seq ?? -1));

/**
 * Whether a view is one step on from another. It is not after an undo or a redo, a leap in the replay, or a change of
 * the map's surface or of whose eyes it is seen through.
 * @type {(before: View, after: View) => boolean}
 */
export function followsOn(before, after) {
  const undone = new Map(before.log.map((entry) => [entry.seq, entry.undone]));
  return (
    after.seq > before.seq &&
    after.you.seat === before.you.seat &&
    after.map.surface === before.map.surface &&
    entriesBetween(before, after).length <= 1 &&
    after.log.every((entry) => entry.undone === (undone.get(entry.seq) ?? false))
  );
}

/** An entry that is only a move, or was written before there were beats, has its walks. @type {(entry: LogEntry) => Beat[]} */
function toldBy({ beats, moves }) {
  const told = beats ?? moves.map((_, move) => /** @type {BeatView} */ ({ kind: "walk", move }));
  return told.map((beat) =>
    beat.move === undefined ? beat : { ...beat, whom: moves[beat.move].model, path: moves[beat.move].path },
  );
}

/** The new entry's beats, and one for each change to a model that they do not account for. @type {(before: View, after: View) => Beat[]} */
export function beatsBetween(before, after) {
  const beats = entriesBetween(before, after).flatMap(toldBy);
  if (before.models === after.models) return beats;
  const told = new Set(beats.map(({ kind, whom }) => `${kind} ${whom}`));
  /** @type {Beat[]} They come after all the walks, so that a group sets off together. */
  const changes = [];
  for (const [id, is] of Object.entries(after.models)) {
    const was = Object.hasOwn(before.models, id) ? before.models[id] : is;
    if (was === is) continue;
    const isUntold = (/** @type {string[]} */ ...kinds) => kinds.every((kind) => !told.has(`${kind} ${id}`));
    if (distance(was.at, is.at) > 0 && isUntold("walk")) beats.push({ kind: "walk", whom: id, path: [was.at, is.at] });
    const change = (is.hp ?? Number.NaN) - (was.hp ?? Number.NaN);
    if (change && isUntold("damage", "heal"))
      changes.push({ kind: change > 0 ? "heal" : "damage", whom: id, amount: Math.abs(change) });
    if (was.defeated !== is.defeated && isUntold("fall", "rise"))
      changes.push({ kind: is.defeated ? "fall" : "rise", whom: id });
  }
  return [...beats, ...changes];
}

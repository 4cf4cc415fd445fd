// A card with many rows is summed up.

/** @import { ResultView, RowView } from "../../net/types.js" */

const FEW_ROWS = 3;
/** @type {ResultView["kind"][]} */
const TALLIED = ["hit", "miss", "saved", "failed", "dying", "defeated"];

/** @param {RowView[]} rows */
export const isCrowd = (rows) => rows.length > FEW_ROWS;

/** How often each outcome came about. @param {RowView[]} rows @returns {{result: ResultView, count: number}[]} */
export const tallyOf = (rows) =>
  TALLIED.flatMap((kind) => {
    const found = rows.flatMap(({ results }) => results.find((result) => result.kind === kind) ?? []);
    return found.length ? { result: found[0], count: found.length } : [];
  });

/** The way to a learner's private board, and back. */

import { api, tablePath } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { attempt } from "../../ui/index.js";

const PAGE = boot.role === "gm" ? "/gm" : "/play";

/** Where the learner came from: a table, or the lobby. */
export const HOME = boot.practice?.home ? `${PAGE}/${boot.practice.home}` : "/";

let leaving = false;

/** Opens a fresh practice board. */
export async function practise() {
  if (leaving) return;
  leaving = true;
  const board = await attempt(() => api.post(boot.table ? tablePath("/practice") : "/practice"));
  leaving = false;
  // The new board replaces the old one, so the browser's Back must not lead there.
  if (board) location[boot.practice ? "replace" : "assign"](`${PAGE}/${board.id}`);
}

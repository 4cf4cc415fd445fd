/** Giving an exit its other end. The GM names the scene, and is taken there to choose the spot. */

import { squareSize } from "../../board/bases.js";
import { pickPoint } from "../../board/pick.js";
import { distance } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { randomId, send, view } from "../../net/session.js";
import { takeTask } from "../../net/task.js";
import { toast } from "../../ui/index.js";
import { farEndOf, goTo } from "./state.js";

/** @import { Command, ExitView } from "../../net/types.js" */

/** @type {Record<string, ExitView["kind"]>} */
const OPPOSITE = { up: "down", down: "up", way: "way" };

/** @type {(exit: ExitView, id: string) => Command} */
const renaming = (exit, id) => ({ type: "edit_map", exits: [{ ...exit, id }], remove: { exits: [exit.id] } });

/**
 * Two ends share an id, so one that is linked anew takes a new one, and leaves its old partner loose.
 * Nothing changes until the spot is chosen.
 * @param {ExitView} exit @param {string} table
 */
export function beginLinking(exit, table) {
  goTo(table, { link: farEndOf(exit.id) ? randomId() : exit.id, exit: JSON.stringify(exit), from: boot.table });
}

/** A click on an exit that is there already makes that the other end. */
export async function resumeLinking() {
  const task = takeTask("link");
  const at = task && (await pickPoint(t("Choose where the way comes out.")));
  if (!at) return;
  const /** @type {ExitView} */ start = JSON.parse(task.exit);
  const there = view.peek().map.exits.find((exit) => distance(exit.at, at) < squareSize.peek() * 0.6);
  const end = { id: task.link, at, kind: OPPOSITE[start.kind], facing: (start.facing + 180) % 360 };
  if (!(await send(there ? renaming(there, end.id) : { type: "edit_map", exits: [end] }))?.legal) return;
  if (start.id !== end.id) await api.post(`/tables/${task.from}/commands`, renaming(start, end.id));
  const action = { label: t("Go back"), run: () => goTo(task.from) };
  toast(t("The two scenes are linked, both ways."), { kind: "done", action });
}

/** Giving an exit its other end. The GM names the scene, and is taken there to choose the spot. */

import { squareSize } from "../../board/bases.js";
import { pickPoint } from "../../board/pick.js";
import { distance } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { randomId, send, view } from "../../net/session.js";
import { toast } from "../../ui/index.js";
import { farEndOf, goTo, takeTask } from "./state.js";

/** @import { ExitView } from "../../net/types.js" */

/** @type {Record<string, ExitView["kind"]>} */
const OPPOSITE = { up: "down", down: "up", way: "way" };

/** Two ends share an id, so one that is linked anew takes a new one, and leaves its old partner loose. @type {(exit: ExitView, id: string) => ReturnType<typeof send>} */
const renamed = (exit, id) => send({ type: "edit_map", exits: [{ ...exit, id }], remove: { exits: [exit.id] } });

/** @param {ExitView} exit @param {string} table */
export async function beginLinking(exit, table) {
  const id = farEndOf(exit.id) ? randomId() : exit.id;
  if (id === exit.id || (await renamed(exit, id))?.legal)
    goTo(table, { link: id, kind: exit.kind, facing: String(exit.facing), from: boot.table });
}

/** A click on an exit that is there already makes that the other end. */
export async function resumeLinking() {
  const task = takeTask("link");
  const at = task && (await pickPoint(t("Choose where the way comes out.")));
  if (!at) return;
  const there = view.peek().map.exits.find((exit) => distance(exit.at, at) < squareSize.peek() * 0.6);
  const exit = { id: task.link, at, kind: OPPOSITE[task.kind], facing: (Number(task.facing) + 180) % 360 };
  const ruling = await (there ? renamed(there, exit.id) : send({ type: "edit_map", exits: [exit] }));
  const action = { label: t("Go back"), run: () => goTo(task.from) };
  if (ruling?.legal) toast(t("The two scenes are linked, both ways."), { kind: "done", action });
}

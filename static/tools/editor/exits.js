/** Placing stairs and exits, and turning them. */

import { fine } from "../../board/shapes.js";
import { save } from "./changes.js";
import { whileSaving } from "./drawing.js";
import { draggedFacing, middleNear, partAt, snaps } from "./finding.js";
import { chosenIds, draft, edit, exitKind, NO_PARTS, NOTHING } from "./state.js";

/** @import { Pointer } from "../../board/registry.js" */
/** @import { ExitView, Point } from "../../net/types.js" */

/** It lies at `from`, and leads towards a pointer that has been dragged away. @type {(pointer: Pointer, from: Point) => ExitView} */
function exitAt(pointer, from) {
  const facing = draggedFacing(pointer, from, 90);
  return { id: "", at: snaps(pointer) ? middleNear(from, 1) : fine(from), kind: exitKind.peek(), facing };
}

/** @type {(pointer: Pointer, from: Point) => void} */
function showDraft(pointer, from) {
  draft.value = { parts: { ...NO_PARTS, exits: [exitAt(pointer, from)] } };
}

/** A new exit is selected at once, since it has still to be told where it leads. */
export const placingExits = {
  down: () => true,
  /** @param {Pointer} pointer */
  move: (pointer) => showDraft(pointer, pointer.start),
  /** @param {Pointer} pointer */
  async up(pointer) {
    let exits = pointer.moved ? [] : partAt(pointer).exits.map(({ id }) => id);
    if (!exits.length) {
      showDraft(pointer, pointer.start);
      const saving = save({ exits: [exitAt(pointer, pointer.start)] });
      whileSaving(saving);
      exits = (await saving)?.exits ?? [];
    }
    chosenIds.value = { ...NOTHING, exits };
    edit("select");
  },
};

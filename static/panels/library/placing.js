/** Putting models from the library, or from a roster, on the board. */

import { eventPoint } from "../../board/camera.js";
import { pickPoint } from "../../board/pick.js";
import { uncoverBoard } from "../../board/uncover.js";
import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { activeTool, selection } from "../../state.js";

/** @import { Json, Point } from "../../net/types.js" */
/** @typedef {{fields: Json, count: number}} Squad */

const DRAGGED = "application/x-refrega-models";

/** @param {Squad[]} squads @param {Point} at */
async function putAt(squads, at) {
  const ruling = await send({ type: "add_models", squads, at });
  if (!ruling?.legal) return;
  activeTool.value = "move";
  selection.value = ruling.models ?? [];
}

/** Asks for a spot, and then for the next group's. @param {{name: string, squads: Squad[]}[]} groups */
export async function place(groups) {
  uncoverBoard();
  for (const { name, squads } of groups) {
    const at = await pickPoint(t("Choose a spot for: {name}", { name }));
    if (!at) return;
    await putAt(squads, at);
  }
}

/** @param {DragEvent} event @param {Squad[]} squads */
export function beginDrag({ dataTransfer }, squads) {
  if (!dataTransfer) return;
  dataTransfer.setData(DRAGGED, JSON.stringify(squads));
  dataTransfer.effectAllowed = "copy";
}

export function acceptDraggedModels() {
  /** @param {DragEvent} event */
  const hear = (event) => {
    const { target, dataTransfer, type } = event;
    if (!dataTransfer?.types.includes(DRAGGED) || !(target instanceof Element && target.closest(".board"))) return;
    event.preventDefault();
    if (type === "drop") putAt(JSON.parse(dataTransfer.getData(DRAGGED)), eventPoint(event));
  };
  window.addEventListener("dragover", hear);
  window.addEventListener("drop", hear);
}

/** The map editor: one tool on the rail, which hands the pointer to whichever of its modes is on. */

import { cursorIsOut, stepOf } from "../../board/keyboard.js";
import { addTool } from "../../board/registry.js";
import { t } from "../../i18n.js";
import { EditorOptions, MODES as MODE_BUTTONS } from "../../panels/editor/options.js";
import { addShortcut, announce } from "../../ui/index.js";
import { copy, duplicate, nudge, paste, removeChosen, selectAlike } from "./changes.js";
import { drawingWalls, finishShape, paintingTerrain, placingLights } from "./drawing.js";
import { placingExits } from "./exits.js";
import { furnishing, turnFurniture } from "./furnishing.js";
import { selecting, splitting } from "./selecting.js";
import { chosen, chosenIds, corners, countOf, draft, dropDraft, edit, mode, NOTHING } from "./state.js";

/** @import { Tool } from "../../board/registry.js" */

/** @type {Record<import("./state.js").Mode, Partial<Tool>>} */
const MODES = {
  select: selecting,
  split: splitting,
  wall: drawingWalls,
  terrain: paintingTerrain,
  furniture: furnishing,
  light: placingLights,
  exit: placingExits,
};
const current = () => MODES[mode.peek()];

/** @type {Record<string, () => unknown>} */
const WITH_CONTROL = {
  c: copy,
  d: duplicate,
  x() {
    copy();
    removeChosen();
  },
  v() {
    edit("select");
    paste();
  },
  a() {
    edit("select");
    selectAlike();
  },
};

/** @param {KeyboardEvent} event */
function keydown(event) {
  const [step, parts] = [stepOf(event), mode.peek() === "select" && countOf(chosen.peek()) ? chosen.peek() : null];
  const controlled = event.ctrlKey || event.metaKey;
  const deletes = event.key === "Delete" || event.key === "Backspace";
  const shortcut = controlled && WITH_CONTROL[event.key.toLowerCase()];
  if (shortcut) shortcut();
  else if (controlled && step && parts) nudge(parts, step);
  else if (!controlled && event.shiftKey && event.key.toLowerCase() === "t") return turnFurniture();
  else if (deletes && corners.peek().length) corners.value = corners.peek().slice(0, -1);
  else if (deletes && parts) removeChosen();
  else return event.key === "Enter" && !cursorIsOut() && finishShape();
  return true;
}

/** A door's outline under a hovering pointer is no shape begun, so Escape does not stop at it. */
function cancel() {
  const hovering = mode.peek() === "wall" && !corners.peek().length && !draft.peek().tip;
  if (dropDraft() && !hovering) return true;
  const selected = countOf(chosen.peek()) > 0;
  chosenIds.value = NOTHING;
  return selected;
}

addTool({
  id: "editor",
  label: t("Edit the map"),
  icon: "wall",
  key: "b",
  roles: ["gm"],
  order: 80,
  cursor: "crosshair",
  options: EditorOptions,
  down: (pointer) => (current().down ? current().down?.(pointer) : false),
  move: (pointer) => current().move?.(pointer),
  up: (pointer) => current().up?.(pointer),
  tap: (pointer) => current().tap?.(pointer),
  hover: (pointer) => current().hover?.(pointer),
  secondary: finishShape,
  keydown,
  cancel,
});

function nextMode() {
  const ids = MODE_BUTTONS.map(({ id }) => id);
  edit(ids[(ids.indexOf(mode.peek()) + 1) % ids.length]);
  announce(MODE_BUTTONS[ids.indexOf(mode.peek())].label);
}

addShortcut({ keys: "Shift+b", label: t("Editor: next mode"), roles: ["gm"], run: nextMode });
for (const [keys, label] of [
  ["Ctrl+c", t("Editor: copy")],
  ["Ctrl+x", t("Editor: cut")],
  ["Ctrl+v", t("Editor: paste")],
  ["Ctrl+d", t("Editor: duplicate")],
  ["Ctrl+a", t("Editor: select all alike")],
  ["Ctrl+Arrows", t("Editor: move the selection")],
  ["Shift+t", t("Editor: turn the furniture")],
  ["Delete", t("Editor: delete")],
]) {
  addShortcut({ keys, label, roles: ["gm"] });
}

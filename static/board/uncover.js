// On a phone an open panel hides half the board, so it closes when the board is wanted.
import { compact, openPanel } from "../state.js";
import { bringIntoView } from "./camera.js";

export function uncoverBoard() {
  if (compact.peek()) openPanel.value = null;
}

/** Shows a point that was chosen in a panel. @type {(point: import("./shapes.js").Point, margin?: number) => void} */
export function showOnBoard(point, margin) {
  uncoverBoard();
  // The camera learns how much room it has only once a frame has been laid out.
  requestAnimationFrame(() => requestAnimationFrame(() => bringIntoView(point, margin)));
}

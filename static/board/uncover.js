// How a panel hands over to the board.
import { compact, openPanel } from "../state.js";
import { bringIntoView } from "./camera.js";

/** The keys work the board, so the button that was pressed must not keep them. */
export function focusBoard() {
  /** @type {HTMLElement | null} */ (document.querySelector(".board"))?.focus({ preventScroll: true });
}

/** On a phone an open panel hides half the board, so it closes. */
export function uncoverBoard() {
  if (compact.peek()) openPanel.value = null;
}

/** Shows a point that was chosen in a panel. @type {(point: import("./shapes.js").Point, margin?: number) => void} */
export function showOnBoard(point, margin) {
  uncoverBoard();
  // The camera learns how much room it has only once a frame has been laid out.
  requestAnimationFrame(() => requestAnimationFrame(() => bringIntoView(point, margin)));
}

/** The layer that floats above everything: toasts, menus, tooltips and announcements. */

const overlay = Object.assign(document.createElement("div"), { className: "overlay" });
document.body.append(overlay);

/** A new element in the overlay. @param {string} className */
export function overlayPart(className) {
  return overlay.appendChild(Object.assign(document.createElement("div"), { className }));
}

/** The open dialog that lies above any others. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** A modal dialog covers and disables all that is outside it, so the overlay moves into the topmost one. */
export function liftOverlay() {
  (topDialog() ?? document.body).append(overlay);
}

const MARGIN_PX = 8;

/**
 * Puts a fixed element below an anchor, or above it where there is no room, and inside the window.
 * @param {HTMLElement} element @param {Pick<Element, "getBoundingClientRect">} anchor @param {"start" | "centre"} align
 */
export function placeBeside(element, anchor, align) {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const left = align === "centre" ? box.left + (box.width - width) / 2 : box.left;
  const below = box.bottom + MARGIN_PX;
  const top = below + height + MARGIN_PX <= innerHeight ? below : box.top - height - MARGIN_PX;
  moveInside(element, left, top);
}

/** Moves a placed element that has grown, just so far that it is inside the window. @param {HTMLElement} element */
export function keepInWindow(element) {
  moveInside(element, element.offsetLeft, element.offsetTop);
}

/** @param {HTMLElement} element @param {number} left @param {number} top */
function moveInside({ style, offsetWidth, offsetHeight }, left, top) {
  const [rightmost, lowest] = [innerWidth - offsetWidth - MARGIN_PX, innerHeight - offsetHeight - MARGIN_PX];
  style.left = `${Math.max(MARGIN_PX, Math.min(left, rightmost))}px`;
  style.top = `${Math.max(MARGIN_PX, Math.min(top, lowest))}px`;
}

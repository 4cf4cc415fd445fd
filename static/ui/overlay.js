/** The layer that floats above everything: toasts, menus, tooltips and announcements. */

const overlay = Object.assign(document.createElement("div"), { className: "overlay" });
document.body.append(overlay);

/** A new element in the overlay. @param {string} className */
export function overlayPart(className) {
  return overlay.appendChild(Object.assign(document.createElement("div"), { className }));
}

/** A modal dialog covers and disables all that is outside it, so the overlay moves into the topmost one. */
export function liftOverlay() {
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(overlay);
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
  element.style.left = `${Math.max(MARGIN_PX, Math.min(left, innerWidth - width - MARGIN_PX))}px`;
  element.style.top = `${Math.max(MARGIN_PX, top)}px`;
}

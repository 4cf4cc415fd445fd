import { overlayPart } from "./overlay.js";

const KEPT = 5;

const region = overlayPart("visually-hidden announcements");
region.setAttribute("aria-live", "polite");

/** Has a screen reader say a sentence. @param {string} text */
export function announce(text) {
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.childElementCount > KEPT) region.firstElementChild?.remove();
}

/** Shows the `data-tip` of whatever the mouse or the keyboard is on. It only repeats a label, so fingers lose nothing. */

import { overlayPart, placeBeside } from "./overlay.js";

const tooltip = overlayPart("tooltip");
tooltip.hidden = true;
tooltip.setAttribute("aria-hidden", "true");

/** @param {EventTarget | null} target */
function showFor(target) {
  const anchor = target instanceof Element ? target.closest("[data-tip]") : null;
  tooltip.textContent = anchor?.getAttribute("data-tip") ?? "";
  tooltip.hidden = !tooltip.textContent;
  if (anchor) placeBeside(tooltip, anchor, "centre");
}

document.addEventListener("pointerover", (event) => showFor(event.pointerType === "mouse" ? event.target : null));
document.addEventListener("focusin", ({ target }) =>
  showFor(target instanceof Element && target.matches(":focus-visible") ? target : null),
);
for (const type of ["pointerdown", "focusout", "keydown"]) document.addEventListener(type, () => showFor(null), true);

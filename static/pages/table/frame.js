/** The board fills the window, and one grid lays out all that floats over it, so that nothing overlaps. */

import { useLayoutEffect } from "preact/hooks";
import { compact, insets, openPanel } from "../../state.js";
import { classes, html, Slot } from "../../ui/index.js";
import { Connection } from "./connection.js";
import { Dock, Rail } from "./dock.js";
import { Header } from "./header.js";
import { Tools } from "./tools.js";

export function Frame() {
  useLayoutEffect(watchInsets, []);
  return html`<main class="table-page">
    <div class="board-slot"><${Slot} name="board" /></div>
    <div class=${classes("hud", openPanel.value && "with-dock")}>
      <${Header} />
      <div class="stage">
        <${Tools} />
        <div class="tool-options floating"><${Slot} name="tool-options" /></div>
        <div class="banners"><${Connection} /><${Slot} name="banner" /></div>
        <div class="foot">
          <div class="foot-card"><${Slot} name="card" /></div>
          <div class="foot-actions"><${Slot} name="actions" /></div>
        </div>
      </div>
      <${Rail} />
      <${Dock} />
    </div>
  </main>`;
}

/** Tells the camera how much of the board is covered, and the toasts where the header ends. */
function watchInsets() {
  const parts = [".stage", ".tools", ".foot-card", ".foot-actions"].map(
    (part) => /** @type {Element} */ (document.querySelector(part)),
  );
  const measure = () => {
    const [stage, rail, card, actions] = parts.map((part) => part.getBoundingClientRect());
    const left = compact.peek() ? 0 : rail.right;
    const foot = card.right > actions.left + 1 ? card : actions; // On an upright phone the card lies above the actions.
    insets.value = { top: stage.top, right: innerWidth - stage.right, bottom: innerHeight - foot.top, left };
    document.documentElement.style.setProperty("--toasts-top", `${stage.top}px`);
  };
  const observer = new ResizeObserver(measure);
  for (const part of parts) observer.observe(part);
  measure();
  return () => observer.disconnect();
}

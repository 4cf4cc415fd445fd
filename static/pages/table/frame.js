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
  useLayoutEffect(placeToasts, []);
  return html`<main class="table-page">
    <div class="board-slot"><${Slot} name="board" /></div>
    <div class=${classes("hud", openPanel.value && "with-dock")}>
      <${Header} />
      <div class="stage">
        <${Tools} />
        <div class="tool-options floating"><${Slot} name="tool-options" /></div>
        <div class="banners"><${Connection} /><${Slot} name="banner" /></div>
        <${Slot} name="sheet" />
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

/** Keeps the toasts under the header, and off what the board is asking for. */
function placeToasts() {
  const parts = [".stage", ".banners"].map((part) => /** @type {Element} */ (document.querySelector(part)));
  const observer = new ResizeObserver(() => {
    const notice = document.querySelector(".board-notice")?.getBoundingClientRect();
    const top = notice ? notice.bottom + 8 : parts[0].getBoundingClientRect().top;
    document.documentElement.style.setProperty("--toasts-top", `${top}px`);
  });
  for (const part of parts) observer.observe(part);
  return () => observer.disconnect();
}

/** Tells the camera how much of the board is covered. */
function watchInsets() {
  const parts = [".stage", ".tools", ".foot-card", ".foot-actions", ".tool-options"].map(
    (part) => /** @type {Element} */ (document.querySelector(part)),
  );
  const measure = () => {
    const [stage, rail, card, actions, options] = parts.map((part) => part.getBoundingClientRect());
    // Other tools' cards are small, and come and go.
    const isEditing = Boolean(document.querySelector(".editor-options"));
    const isSheet = isEditing && options.width >= stage.width;
    const left = isEditing && !isSheet ? options.right : isEditing || !compact.peek() ? rail.right : 0;
    // On an upright phone the card lies above the actions. On one held sideways, the lesson's hides half the board.
    const cardCounts = card.right > actions.left + 1 || (compact.peek() && document.querySelector(".coach"));
    const foot = isSheet ? options : cardCounts ? card : actions;
    insets.value = { top: stage.top, right: innerWidth - stage.right, bottom: innerHeight - foot.top, left };
  };
  const observer = new ResizeObserver(measure);
  for (const part of parts) observer.observe(part);
  measure();
  return () => observer.disconnect();
}

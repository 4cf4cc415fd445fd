/** Each scene is a page of its own, but the GM who goes to and fro finds the map and the open panel as they were. */

import { camera, jumpTo, viewport } from "../../board/camera.js";
import { cameWithTask } from "../../net/task.js";
import { view } from "../../net/view.js";
import { compact, keptForTable, openPanel, preference } from "../../state.js";
import { campaign, isHere, scenes } from "./state.js";

/** @typedef {{setting: string, camera: import("../../board/camera.js").Camera}} Bookmark */

/** Once any of this has changed, the old camera may look at nothing, and a first look is better. */
function setting() {
  const { width, height } = view.peek().map;
  const characters = scenes.peek().find(isHere)?.characters;
  return JSON.stringify([width, height, innerWidth, characters?.map(({ id }) => id)]);
}

export function keepBookmarks() {
  if (!campaign.peek()) return;
  const panel = preference(`${campaign.peek()?.id}.panel`, /** @type {string | null} */ (null));
  const bookmark = keptForTable("camera", /** @type {Bookmark | null} */ (null));
  // A phone's panel would cover the scene, and so might any panel the spot that a task in the address asks for.
  if (!compact.peek() && !cameWithTask) openPanel.value = panel.peek();
  addEventListener("pagehide", () => {
    panel.value = openPanel.peek();
    bookmark.value = { setting: setting(), camera: camera.peek() };
  });
  const kept = bookmark.peek();
  if (kept?.setting !== setting()) return;
  const stop = viewport.subscribe(({ width }) => {
    if (!width) return;
    // After the board's own first look.
    queueMicrotask(() => {
      stop();
      jumpTo(kept.camera);
    });
  });
}

/** Other scenes call for the reader: somebody there is waiting for them, or has said something to the GM. */

import { t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { preference } from "../../state.js";
import { toast } from "../../ui/index.js";
import { goTo, isHere, scenes, titleOf } from "./state.js";

/** @import { SceneView } from "../../net/types.js" */

/** @type {Map<string, number>} */
const readUpTo = new Map();

/** The chat of each scene keeps how far it has been read. What was said before this browser knew of it is old. @param {SceneView} scene */
function hasUnread({ table, last_message: last }) {
  if (last === undefined) return false;
  const read = readUpTo.get(table) ?? preference(`${table}.${boot.role}.chat-read`, last).peek();
  readUpTo.set(table, read);
  return last > read;
}

/** @param {SceneView} scene */
export function callsFrom(scene) {
  if (isHere(scene)) return [];
  const names = { scene: titleOf(scene) };
  return [
    scene.awaits_you && { icon: "bell", text: t("Needs you"), news: t("You are needed in “{scene}”.", names) },
    hasUnread(scene) && { icon: "chat", text: t("New message"), news: t("A new message in “{scene}”.", names) },
  ].flatMap((call) => call || []);
}

/** Each call is told once, as it begins. Screen readers read a toast out. */
export function announceCalls() {
  let told = new Set();
  scenes.subscribe((now) => {
    const before = told;
    told = new Set();
    for (const scene of now) {
      for (const { icon, news } of callsFrom(scene)) {
        const key = `${scene.table} ${icon}`;
        told.add(key);
        if (!before.has(key)) toast(news, { action: { label: t("Open the scene"), run: () => goTo(scene.table) } });
      }
    }
  });
}

/** Keyboard shortcuts, and the list of them that the help dialog shows. */

import { boot } from "../net/boot.js";

/**
 * @typedef {object} Shortcut
 * @property {string} keys Such as "e", "?", "Delete" or "Ctrl+Shift+z". Ctrl also stands for the Command key.
 * @property {string} label What it does.
 * @property {() => unknown} [run] Without it the shortcut is only listed, and its owner listens for the keys.
 * @property {import("../net/types.js").Role[]} [roles]
 */

/** @type {Shortcut[]} */
export const shortcuts = [];

/** @param {Shortcut} shortcut */
export function addShortcut(shortcut) {
  if (shortcut.roles?.includes(boot.role) ?? true) shortcuts.push(shortcut);
}

/** Whether a key press belongs to a field, a menu or a dialog. @param {KeyboardEvent} event */
export function isTyping({ target }) {
  // An open dialog counts wherever the focus is: it falls to the body when the focused field goes away.
  if (document.querySelector("dialog[open]")) return true;
  return target instanceof Element && target.closest("input, textarea, select, [role=menu]") !== null;
}

/** @param {KeyboardEvent} event */
function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  // Which symbols need Shift depends on the keyboard's layout, so it counts only with letters and named keys.
  const shifted = shiftKey && /^[a-z]/i.test(key);
  return `${ctrlKey || metaKey ? "ctrl+" : ""}${altKey ? "alt+" : ""}${shifted ? "shift+" : ""}${key}`.toLowerCase();
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.repeat || isTyping(event)) return;
  const match = shortcuts.find(({ keys, run }) => run && keys.toLowerCase() === keysOf(event));
  if (!match) return;
  event.preventDefault();
  match.run?.();
});

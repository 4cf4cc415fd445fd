import { t } from "../../i18n.js";
import { Dialog, html, openDialog } from "../../ui/index.js";
import { shortcuts } from "../../ui/shortcuts.js";

/** Keys as keyboards in the reader's language label them. @type {Record<string, string>} */
const KEY_NAMES = {
  Ctrl: /Mac|iP/.test(navigator.platform) ? "⌘" : t("Ctrl"),
  Shift: "⇧",
  Escape: "Esc",
  Backspace: "⌫",
  Delete: t("Del"),
  Space: t("Space bar"),
};

/** @param {string} keys */
const keyCaps = (keys) =>
  keys
    .split(/(?!^)\+(?!\s|$)/)
    .map((key) => html`<kbd>${KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}</kbd>`);

export function openShortcuts() {
  return openDialog(
    (close) => html`<${Dialog} wide title=${t("Keyboard shortcuts")} onClose=${close}>
      <dl class="shortcuts">
        ${shortcuts.toSorted((a, b) => a.label.localeCompare(b.label)).map(({ keys, label }) => html`<div><dt>${label}</dt><dd>${keyCaps(keys)}</dd></div>`)}
      </dl>
    <//>`,
  );
}

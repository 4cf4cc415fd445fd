/** The panels: a rail of tabs, and the one that is open. */

import { t } from "../../i18n.js";
import { openPanel } from "../../state.js";
import { addShortcut, html, Icon, IconButton } from "../../ui/index.js";
import { Contained, panels } from "../../ui/registry.js";
import { isTyping } from "../../ui/shortcuts.js";

/** @import { Panel } from "../../ui/registry.js" */

const offered = () => panels.value.filter((panel) => panel.when?.() ?? true);

/** @param {Panel} panel */
function toggle({ id }) {
  openPanel.value = openPanel.value === id ? null : id;
}

/** Closing hands the focus back to the panel's tab, or it would be lost with the panel. */
function close() {
  /** @type {HTMLElement | null} */ (document.querySelector(".rail [aria-expanded=true]"))?.focus();
  openPanel.value = null;
}

addShortcut({ keys: "1 … 9", label: t("Open or close a panel") });
addEventListener("keydown", (event) => {
  const panel = offered()[Number(event.key) - 1];
  if (panel && !isTyping(event) && !event.ctrlKey && !event.metaKey && !event.altKey) toggle(panel);
});

export function Rail() {
  return html`<nav class="rail floating" aria-label=${t("Panels")}>
    ${offered().map((panel) => html`<${Tab} key=${panel.id} panel=${panel} />`)}
  </nav>`;
}

/** @param {{panel: Panel}} props */
function Tab({ panel }) {
  const count = panel.badge?.() ?? 0;
  return html`<button type="button" class="rail-tab" data-panel=${panel.id} aria-expanded=${openPanel.value === panel.id}
    onClick=${() => toggle(panel)}>
    <${Icon} name=${panel.icon} />
    <span class="rail-label">${panel.title}</span>
    ${count > 0 && html`<span class="rail-count">${count > 9 ? "9+" : count}</span>`}
  </button>`;
}

export function Dock() {
  const panel = offered().find(({ id }) => id === openPanel.value);
  if (!panel) return null;
  /** @param {KeyboardEvent} event */
  const closeOnEscape = (event) => event.key === "Escape" && !isTyping(event) && close();
  return html`<section key=${panel.id} class="dock floating" data-panel=${panel.id}
    aria-labelledby="dock-title" onKeyDown=${closeOnEscape}>
    <div class="dock-head">
      <h2 id="dock-title" class="grow">${panel.title}</h2>
      <${IconButton} icon="close" label=${t("Close")} onClick=${close} />
    </div>
    <div class="dock-body stack" tabindex="0"><${Contained}><${panel.component} /><//></div>
  </section>`;
}

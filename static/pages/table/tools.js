/** The rail of board tools. On a phone it folds to one button in the header, which shows the tool in hand. */

import { tools } from "../../board/registry.js";
import { t } from "../../i18n.js";
import { activeTool, compact, preference } from "../../state.js";
import { html, IconButton, Slot } from "../../ui/index.js";

const unfolded = preference("tools-shown", false);

export function Tools() {
  return html`<div class="tools floating" role="group" aria-label=${t("Tools")}>
    ${(!compact.value || unfolded.value) && html`<${Slot} name="tools" />`}
  </div>`;
}

export function ToolsToggle() {
  const inHand = tools.value.find((tool) => tool.id === activeTool.value);
  const toggle = () => {
    unfolded.value = !unfolded.value;
  };
  return (
    compact.value &&
    html`<${IconButton} icon=${inHand?.icon ?? "pointer"} label=${t("Tools")} pressed=${unfolded.value} onClick=${toggle} />`
  );
}

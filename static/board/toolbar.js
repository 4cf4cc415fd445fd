// The buttons that choose a tool and move the camera.
import { t } from "../i18n.js";
import { isGm } from "../net/session.js";
import { activeTool } from "../state.js";
import { html, IconButton } from "../ui/index.js";
import { fit, zoomBy } from "./camera.js";
import { freePlacement, placingBy } from "./preferences.js";
import { tools } from "./registry.js";

export const ZOOM_STEP = 1.35;

export function toggleFreePlacement() {
  freePlacement.value = !freePlacement.peek();
  placingBy.value = "hand";
  activeTool.value = "move";
}

/** Goes from pushing to throwing and back. */
export function forceMoves() {
  placingBy.value = freePlacement.peek() && placingBy.peek() === "push" ? "throw" : "push";
  freePlacement.value = true;
  activeTool.value = "move";
}

export function Toolbar() {
  const listed = tools.value.filter((tool) => !tool.unlisted);
  const choose = (/** @type {string} */ id) => () => (activeTool.value = id);
  return html`
    ${listed.map(
      ({ id, icon, label, key }) =>
        html`<${IconButton} key=${id} data-tool=${id} icon=${icon} label=${label} keys=${key?.toUpperCase()} pressed=${id === activeTool.value} onClick=${choose(id)} />`,
    )}
    ${isGm && html`<${IconButton} icon="move" label=${t("Free placement")} keys="G" pressed=${freePlacement.value} onClick=${toggleFreePlacement} />`}
    <hr />
    <${IconButton} icon="plus" label=${t("Zoom in")} keys="+" onClick=${() => zoomBy(ZOOM_STEP)} />
    <${IconButton} icon="minus" label=${t("Zoom out")} keys="-" onClick=${() => zoomBy(1 / ZOOM_STEP)} />
    <${IconButton} icon="fit" label=${t("Show the whole map")} keys="F" onClick=${fit} />`;
}

export function ToolOptions() {
  const Options = tools.value.find((tool) => tool.id === activeTool.value)?.options;
  return Options ? html`<${Options} />` : null;
}

/** What lies in the rooms of a drawn map, and round them. */

import { TerrainSwatch } from "../../board/terrain/swatch.js";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { floor } from "../../tools/editor/state.js";
import { html, Icon, Switch } from "../../ui/index.js";

/** @type {[typeof floor.value, string][]} */
const FLOORS = [
  ["floor", t("Stone floor")],
  ["floor_wood", t("Wooden floor")],
  ["floor_tiles", t("Tiled floor")],
  ["floor_earth", t("Earth floor")],
  ["", t("No floor")],
];

export function FloorChoice() {
  return html`<div class="swatches" role="group" aria-label=${t("Floor of new rooms")}>
    ${FLOORS.map(
      ([kind, label]) => html`<button type="button" class="swatch-button" title=${label} aria-label=${label}
        aria-pressed=${kind === floor.value} onClick=${() => (floor.value = kind)}>
        ${kind ? html`<${TerrainSwatch} kind=${kind} />` : html`<${Icon} name="refused" />`}
      </button>`,
    )}
  </div>`;
}

export function RockSwitch() {
  /** @param {boolean} on */
  const setRock = (on) => send({ type: "edit_map", backdrop: on ? "rock" : "grass" });
  return html`<${Switch} label=${t("Rock outside")} checked=${view.value.map.backdrop === "rock"} onChange=${setRock} />`;
}

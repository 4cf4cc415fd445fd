/** Switches the table from one surface to another. */

import { SURFACE_OPTIONS } from "../../board/surfaces/names.js";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { html, Segmented } from "../../ui/index.js";

/** @param {{hint?: string}} props */
export function SurfaceField({ hint }) {
  const { map, round } = view.value;
  const options = SURFACE_OPTIONS.map((option) => ({
    ...option,
    disabled: round !== null && option.value !== map.surface,
  }));
  const note = round === null ? hint : t("The surface can be switched once combat has ended.");
  return html`<${Segmented} inPairs label=${t("Surface")} value=${map.surface} options=${options}
      onChange=${(/** @type {typeof map.surface} */ surface) => send({ type: "set_surface", surface })} />
    ${note && html`<p class="hint">${note}</p>`}`;
}

import { PIECES } from "../../board/terrain/furniture-names.js";
import { PieceSwatch } from "../../board/terrain/swatch.js";
import { t } from "../../i18n.js";
import { turnFurniture } from "../../tools/editor/furnishing.js";
import { furniture } from "../../tools/editor/state.js";
import { html, IconButton } from "../../ui/index.js";

/** @import { Piece } from "../../board/terrain/furniture.js" */

/** @type {Record<string, string>} */
const DOES = {
  obstacle: t("Slows and gives cover"),
  impassable_cover: t("Impassable, gives cover"),
  impassable_opaque: t("Impassable, blocks sight"),
};

export const TurnButton = () =>
  html`<${IconButton} icon="refresh" label=${t("Turn the furniture")} keys="Shift+T" onClick=${turnFurniture} />`;

/** Which piece to place, and which way round. */
export function FurnitureOptions() {
  const { piece, degrees } = furniture.value;
  /** @param {Piece} id */
  const tile = (id) => html`<button type="button" class="swatch-button" title=${PIECES[id].label}
    aria-label=${PIECES[id].label} aria-pressed=${id === piece} onClick=${() => (furniture.value = { piece: id, degrees })}>
    <${PieceSwatch} piece=${id} degrees=${id === piece ? degrees : 0} />
  </button>`;
  const tiles = /** @type {Piece[]} */ (Object.keys(PIECES)).map(tile);
  return html`<div class="swatches" role="group" aria-label=${t("Furniture")}>${tiles}</div>
    <div class="row">
      <p class="grow editor-piece"><strong>${PIECES[piece].label}</strong> <span class="muted">${DOES[PIECES[piece].kind]}</span></p>
      <${TurnButton} />
    </div>
    <p class="hint">${t("Click to place it, or drag to point it.")}</p>`;
}

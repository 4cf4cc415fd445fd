/** An area as the server shapes it, on empty ground. The dot is its user. */

import { useRef } from "preact/hooks";
import { squareSize } from "../../board/bases.js";
import { boxOf } from "../../board/shapes.js";
import { formatLength, t } from "../../i18n.js";
import { html, useQuery } from "../../ui/index.js";
import { SHAPES } from "./describe.js";

/** @import { Json, Point } from "../../net/types.js" */

const MOST_LINES = 80;
/** The picture is at most this many times as wide as it is high. */
const WIDEST = 5;

/** @type {(half: number, square: number) => string} */
function groundOf(half, square) {
  const lines = Math.ceil(half / square);
  if (lines > MOST_LINES) return "";
  const places = Array.from({ length: 2 * lines }, (_, index) => (index - lines + 0.5) * square);
  return places.map((at) => `M${at} ${-half}V${half}M${-half} ${at}H${half}`).join("");
}

/** @param {{target: Json}} props */
export function Sketch({ target }) {
  const square = squareSize.value;
  // The last outline stays until the next has come, so that typing does not make it flicker.
  const last = useRef(/** @type {Point[]} */ ([]));
  last.current = useQuery({ type: "area_outline", target }) ?? last.current;
  const [left, top, right, bottom] = boxOf([[0, 0], ...last.current], square);
  const ground = groundOf(Math.max(right, (WIDEST * (bottom - top)) / 2 + right / 2), square);
  const caption = `${t("Preview")}: ${SHAPES[target.shape]} ${formatLength(target.size)}`;
  return html`<svg class="ability-sketch" role="img" aria-label=${caption} viewBox="${left} ${top} ${right - left} ${bottom - top}">
    <path d=${ground} />
    ${last.current.length > 0 && html`<path class="area" d="M${last.current.join("L")}Z" />`}
    ${(target.shape !== "circle" || target.range === 0) && html`<circle r=${square * 0.4} />`}
  </svg>`;
}

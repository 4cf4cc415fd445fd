/** A picture that is enlarged by pinching, the wheel, a double tap or its buttons, and moved by dragging or the arrow keys. */

import { useRef, useState } from "preact/hooks";
import { between, clamp, distance, minus } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { Button, html, IconButton } from "../../ui/index.js";

/** @import { Point } from "../../net/types.js" */

const MOST_ZOOM = 10;
const ZOOM_STEP = 1.6;
const DOUBLE_TAP_ZOOM = 3;

/** @param {{address: string, label: string}} props */
export function ZoomablePicture({ address, label }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const fingers = useRef(/** @type {Map<number, Point>} */ (new Map())).current;
  const zoom = useRef(1);
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) {
    zoom.current = 1;
    return html`<${Button} icon="refresh" onClick=${() => setFailed(false)}>${t("The picture did not load. Try again")}<//>`;
  }

  /** Zooms about a pixel of the window, by default the frame's middle. @type {(factor: number, pixel?: Point) => void} */
  const zoomBy = (factor, pixel) => {
    const frame = /** @type {HTMLElement} */ (element.current);
    const { left, top, width, height } = frame.getBoundingClientRect();
    const [x, y] = pixel ? minus(pixel, [left, top]) : [width / 2, height / 2];
    const growth = clamp(zoom.current * factor, 1, MOST_ZOOM) / zoom.current;
    const [across, down] = [(frame.scrollLeft + x) * growth - x, (frame.scrollTop + y) * growth - y];
    zoom.current *= growth;
    frame.style.setProperty("--zoom", String(zoom.current));
    frame.scrollTo(across, down);
  };
  /** @type {(event: MouseEvent) => Point} */
  const pixelOf = ({ clientX, clientY }) => [clientX, clientY];
  /** @param {PointerEvent} event */
  const press = (event) => {
    element.current?.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const [last, now] = [fingers.get(event.pointerId), pixelOf(event)];
    if (!last) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    const [dx, dy] = minus(last, now);
    element.current?.scrollBy(dx / fingers.size, dy / fingers.size);
    if (other) zoomBy((distance(now, other) || 1) / (distance(last, other) || 1), between(now, other, 0.5));
  };
  /** @param {PointerEvent} event */
  const lift = (event) => fingers.delete(event.pointerId);
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : 0.002)), pixelOf(event));
  };
  /** @param {MouseEvent} event */
  const toggle = (event) => zoomBy(zoom.current > 1 ? 0 : DOUBLE_TAP_ZOOM, pixelOf(event));
  return html`<div class="zoomable">
    <div ref=${element} class="zoomable-frame" role="group" aria-label=${t("Picture")} tabindex="0" onPointerDown=${press}
      onPointerMove=${move} onPointerUp=${lift} onPointerCancel=${lift} onWheel=${wheel} onDblClick=${toggle}>
      <img src=${address} alt=${label} draggable=${false} onError=${() => setFailed(true)} />
    </div>
    <div class="zoomable-buttons floating row">
      <${IconButton} small icon="minus" label=${t("Zoom out")} onClick=${() => zoomBy(1 / ZOOM_STEP)} />
      <${IconButton} small icon="plus" label=${t("Zoom in")} onClick=${() => zoomBy(ZOOM_STEP)} />
    </div>
  </div>`;
}

/** The open pin's words, beside it on the board. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { toScreen, viewport } from "../../board/camera.js";
import { held } from "../../board/drag.js";
import { pickPoint } from "../../board/pick.js";
import { openPin, pins, STEM_PX } from "../../board/pins.js";
import { onlyWatching } from "../../board/registry.js";
import { clamp } from "../../board/shapes.js";
import { t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { insets } from "../../state.js";
import { Button, html, IconButton } from "../../ui/index.js";
import { editPin } from "./pin-form.js";
import { useReading } from "./reading.js";

/** @import { Pin } from "../../net/types.js" */

const MARGIN_PX = 6;

/** @param {{title: string}} pin */
export const pinTitle = ({ title }) => title || t("Pin");

const close = () => {
  openPin.value = null;
};

export function PinCard() {
  const pin = pins.value.find(({ id }) => id === openPin.value);
  // It may have been hidden or removed. It also makes way for a move.
  if (!pin || held.value) return void close();
  return html`<${Card} key=${pin.id} pin=${pin} />`;
}

/** It keeps to the free part of the board, so it covers no open question. @param {{pin: Pin}} props */
function Card({ pin }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [[x, y], { width, height }, edge] = [toScreen(pin.at), viewport.value, insets.value];
  const floor = height - edge.bottom - MARGIN_PX;
  useLayoutEffect(() => {
    const card = element.current;
    if (!card) return;
    const [across, down] = [card.offsetWidth, card.offsetHeight];
    const above = y - 2 * STEM_PX - down;
    const top = above >= edge.top || y - edge.top > floor - y ? above : y + MARGIN_PX;
    const left = clamp(x - across / 2, edge.left + MARGIN_PX, width - edge.right - across);
    card.style.translate = `${Math.round(Math.max(MARGIN_PX, left))}px ${Math.round(clamp(top, edge.top, floor - down))}px`;
  });
  const onKeyDown = useReading(element, close);
  return html`<section ref=${element} class="pin-card open-note floating" role="dialog" aria-label=${pinTitle(pin)} tabindex="-1"
    style=${{ maxHeight: floor - edge.top }} onKeyDown=${onKeyDown}>
    <div class="note-head row">
      <h2 class="grow">${pinTitle(pin)}</h2>
      <${IconButton} small icon="close" label=${t("Close")} onClick=${close} />
    </div>
    ${pin.text && html`<p class="note-text" tabindex="0">${pin.text}</p>`}
    ${isGm && !onlyWatching && html`<${Controls} pin=${pin} />`}
  </section>`;
}

/** @param {{pin: Pin}} props */
function Controls({ pin }) {
  const move = async () => {
    close();
    const at = await pickPoint(t("Tap the pin's new place."));
    if (at) await send({ type: "set_pin", pin: pin.id, at });
  };
  return html`<div class="note-foot row">
    <${Button} small class="grow" icon=${pin.shown ? "eye-off" : "eye"} onClick=${() => send({ type: "set_pin", pin: pin.id, shown: !pin.shown })}>
      ${pin.shown ? t("Hide from the players") : t("Show to the players")}
    <//>
    <${IconButton} small icon="edit" label=${t("Edit")} onClick=${() => void editPin(pin)} />
    <${IconButton} small icon="move" label=${t("Move")} onClick=${() => void move()} />
    <${IconButton} small icon="trash" label=${t("Remove")} onClick=${() => send({ type: "remove_pin", pin: pin.id })} />
  </div>
  ${pin.shown && view.value.rules.fog && html`<p class="pin-hint hint">${t("They see it once they have explored its spot.")}</p>`}`;
}

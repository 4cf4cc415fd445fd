/** The order of turns, across the top of the board. */

import { useEffect } from "preact/hooks";
import { modelsOf } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { hovered, openPanel } from "../../state.js";
import { Button, html, Icon, useSideScroller } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { combat, STANDINGS, show, standingOf } from "./turns.js";

/** @import { Model } from "../../net/types.js" */
/** @import { Place } from "./turns.js" */

const MARKS = new Map([
  ["acted", "check"],
  ["down", "close"],
  ["skipped", "skip"],
  ["delayed", "clock"],
]);

export function OrderStrip() {
  const { round, turn_id: turnId, turn } = view.value;
  const list = useSideScroller();
  useEffect(() => {
    const strip = list.current;
    if (!strip) return undefined;
    // It reports once as it starts, and again when a phone is turned.
    const observer = new ResizeObserver(() => {
      const now = /** @type {HTMLElement | null} */ (strip.querySelector("[aria-current]"));
      if (now) strip.scrollTo({ left: now.offsetLeft - (strip.clientWidth - now.clientWidth) / 2 });
    });
    observer.observe(strip);
    return () => observer.disconnect();
  }, [turnId, turn]);
  if (!combat.value) return null;
  return html`<section class="order-strip floating" aria-label=${t("Order of turns")}>
    <p class="order-round"><span>${t("Round")}</span> <strong>${round}</strong></p>
    <ol ref=${list} class="side-scroller">
      ${combat.value.places.map(
        (
          /** @type {Place} */ place,
        ) => html`<li key=${place.models[0]} class=${place.models.length > 1 ? "shared" : ""}>
          ${modelsOf(place.models).map((model) => html`<${Token} key=${model.id} model=${model} />`)}
        </li>`,
      )}
    </ol>
  </section>`;
}

/** @param {{model: Model}} props */
function Token({ model }) {
  const standing = standingOf(model);
  const label = `${model.name} · ${STANDINGS[standing]}`;
  const mark = MARKS.get(standing);
  const hover = (/** @type {string | null} */ id) => () => {
    hovered.value = id;
  };
  return html`<button type="button" class="order-token ${standing}" aria-current=${standing === "now" || undefined}
    aria-label=${label} data-tip=${label} onClick=${() => show(model)} onPointerEnter=${hover(model.id)}
    onPointerLeave=${hover(null)}>
    <${Portrait} model=${model} />
    ${mark && html`<span class="order-mark"><${Icon} name=${mark} size=${11} /></span>`}
    ${model.id === view.value.turn && html`<span class="truncate">${model.name}</span>`}
  </button>`;
}

/** What stands in the strip's place for the GM while there is no fight. */
export function StartButton() {
  if (combat.value || openPanel.value === "fight" || !Object.keys(view.value.models).length) return null;
  const open = () => {
    openPanel.value = "fight";
  };
  return html`<div class="floating start-fight"><${Button} kind="quiet" icon="sword" onClick=${open}>${t("Start a fight")}<//></div>`;
}

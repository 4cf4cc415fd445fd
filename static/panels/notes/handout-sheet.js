/** A handout, open over the board: for a player or the GM, and on the TV. */

import { useRef } from "preact/hooks";
import { t } from "../../i18n.js";
import { eyes, isGm } from "../../net/session.js";
import { insets } from "../../state.js";
import { classes, html, IconButton } from "../../ui/index.js";
import { audienceOf, HandoutControls } from "./handout-controls.js";
import { handouts, handoutTitle, openHandout, pictureOf } from "./handouts.js";
import { useReading } from "./reading.js";
import { ZoomablePicture } from "./zoomable-picture.js";

/** @import { HandoutView } from "../../net/types.js" */

/** Nobody scrolls a TV, so there a text gets smaller once it has more characters than this. A line break counts as half a line. */
const FULL_SIZE_CHARACTERS = 500;
const CHARACTERS_A_BREAK = 30;
/** A text this short stands under its picture, and a longer one beside it. */
const CAPTION_CHARACTERS = 140;

const close = () => {
  openHandout.value = null;
};

export function HandoutSheet() {
  const handout = handouts.value.find(({ id }) => id === openHandout.value);
  if (!handout) return void close(); // It may have been taken back.
  return html`<${Sheet} key=${handout.id} handout=${handout} />`;
}

/** @param {{handout: HandoutView}} props */
function Sheet({ handout }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [title, onKeyDown] = [handoutTitle(handout), useReading(element, close)];
  return html`<section ref=${element} class=${classes("handout open-note floating", handout.picture && "pictured")} role="dialog"
    aria-label=${title} tabindex="-1" onKeyDown=${onKeyDown}>
    <div class="note-head row">
      <h2 class="grow">${title}</h2>
      <${IconButton} icon="close" label=${t("Close")} onClick=${close} />
    </div>
    ${handout.picture && html`<${ZoomablePicture} key=${handout.picture} address=${pictureOf(handout)} label=${title} />`}
    ${handout.text && html`<p class="note-text" tabindex="0">${handout.text}</p>`}
    ${
      isGm &&
      !eyes.value &&
      html`<div class="note-foot row">
        <span class="hint grow truncate">${audienceOf(handout)}</span>
        <${HandoutControls} handout=${handout} />
      </div>`
    }
  </section>`;
}

export function ScreenHandout() {
  const handout = handouts.value.at(-1);
  if (!handout) return null;
  const { title, text, picture } = handout;
  const length = (text.length + CHARACTERS_A_BREAK * text.split("\n").length) * (picture ? 3 : 1);
  const size = Math.min(1, Math.sqrt(FULL_SIZE_CHARACTERS / length));
  // The turn order is the one inset, at whichever edge the panels have been turned to.
  const orderWidth = Math.max(...Object.values(insets.value));
  return html`<section class="screen-handout" style=${{ right: orderWidth, "--size": size }} aria-label=${handoutTitle(handout)}>
    <div class="floating">
      ${title && html`<h2>${title}</h2>`}
      ${picture && html`<img src=${pictureOf(handout)} alt=${handoutTitle(handout)} />`}
      ${text && html`<p class=${classes(picture && text.length > CAPTION_CHARACTERS && "beside")}>${text}</p>`}
    </div>
  </section>`;
}

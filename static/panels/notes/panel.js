/** The handouts and the pins, as lists. */

import { useState } from "preact/hooks";
import { pickPoint } from "../../board/pick.js";
import { openPin, pins } from "../../board/pins.js";
import { showOnBoard, uncoverBoard } from "../../board/uncover.js";
import { t } from "../../i18n.js";
import { eyes, isGm } from "../../net/session.js";
import { Badge, Button, html, Icon, matches, Section, TextField } from "../../ui/index.js";
import { audienceOf, HandoutControls } from "./handout-controls.js";
import { editHandout } from "./handout-form.js";
import { handouts, handoutTitle, openHandout, unread } from "./handouts.js";
import { pinTitle } from "./pin-card.js";
import { editPin } from "./pin-form.js";

/** @import { HandoutView, Pin } from "../../net/types.js" */

const SEARCH_FROM = 8;
const ROOM_FOR_A_CARD_PX = 120;
const byTitle = new Intl.Collator(undefined, { numeric: true });

async function addPin() {
  uncoverBoard();
  const at = await pickPoint(t("Tap the map to pin a note there."));
  if (at) await editPin({ at });
}

export function NotesPanel() {
  const [search, setSearch] = useState("");
  const mayWrite = isGm && !eyes.value;
  /** @param {Pin | HandoutView} note */
  const isFound = ({ title, text }) => matches(search, title, text);
  const [letters, places] = [handouts.value.filter(isFound), pins.value.filter(isFound)];
  places.sort((a, b) => byTitle.compare(a.title, b.title));
  /** @type {(label: string, add: () => unknown) => unknown} */
  const adder = (label, add) => mayWrite && html`<${Button} small icon="plus" onClick=${() => void add()}>${label}<//>`;
  /** @type {(hint: string) => unknown} */
  const none = (hint) => html`<p class="hint">${search ? t("Nothing has those words.") : hint}</p>`;
  return html`${
    (handouts.value.length + pins.value.length >= SEARCH_FROM || search) &&
    html`<${TextField} type="search" hideLabel label=${t("Search")} placeholder=${t("Search")} value=${search} onInput=${setSearch} />`
  }
    ${
      (mayWrite || handouts.value.length > 0) &&
      html`<${Section} title=${t("Handouts")} actions=${adder(t("New handout"), editHandout)}>
        ${
          letters.length
            ? html`<ul class="list">${letters.map((one) => html`<${HandoutRow} key=${one.id} handout=${one} mayWrite=${mayWrite} />`)}</ul>`
            : none(t("A letter, a map or a face, to show to everybody, to some players or on the shared screen."))
        }
      <//>`
    }
    ${
      (mayWrite || pins.value.length > 0) &&
      html`<${Section} title=${t("Pins")} actions=${adder(t("New pin"), addPin)}>
        ${
          places.length
            ? html`<ul class="list">${places.map((pin) => html`<${PinRow} key=${pin.id} pin=${pin} />`)}</ul>`
            : none(t("A note at a place on the map. Only you see it, until you show it."))
        }
      <//>`
    }`;
}

/** @param {{handout: HandoutView, mayWrite: boolean}} props */
function HandoutRow({ handout, mayWrite }) {
  return html`<li>
    <button type="button" class="note-row row grow" onClick=${() => (openHandout.value = handout.id)}>
      <${Icon} name=${handout.picture ? "image" : "note"} />
      <span class="grow">
        <strong class="truncate">${handoutTitle(handout)}</strong>
        <span class="hint truncate">${mayWrite ? audienceOf(handout) : handout.text.slice(0, 100)}</span>
      </span>
      ${unread.value.includes(handout.id) && html`<${Badge} tone="accent">${t("Unread")}<//>`}
    </button>
    ${mayWrite && html`<${HandoutControls} handout=${handout} />`}
  </li>`;
}

/** @param {{pin: Pin}} props */
function PinRow({ pin }) {
  const open = () => {
    openPin.value = pin.id;
    showOnBoard(pin.at, ROOM_FOR_A_CARD_PX);
  };
  return html`<li>
    <button type="button" class="note-row row grow" onClick=${open}>
      <${Icon} name="pin" />
      <span class="grow">
        <strong class="truncate">${pinTitle(pin)}</strong>
        <span class="hint truncate">${pin.text.slice(0, 100)}</span>
      </span>
      ${isGm && pin.shown && html`<${Badge} icon="eye">${t("Shown")}<//>`}
    </button>
  </li>`;
}

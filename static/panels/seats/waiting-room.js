/** Asks the GM about each newcomer who waits, above whatever page or dialog is open. */

import { signal } from "@preact/signals";
import { render } from "preact";
import { t, tn } from "../../i18n.js";
import { api } from "../../net/api.js";
import { Button, html } from "../../ui/index.js";
import { overlayPart } from "../../ui/overlay.js";
import { attempt } from "../../ui/toast.js";

/** @typedef {{id: string, name: string, table_name: string}} Guest */

const ASK_EVERY_MS = 2000;
const SHOWN = 3;

const guests = signal(/** @type {Guest[]} */ ([]));
/** The ids that the GM has ruled on here. An answer that was already on its way may still list them. */
const decided = signal(/** @type {string[]} */ ([]));
let isWatching = false;

/** @param {Guest[]} which @param {(path: string) => Promise<unknown>} tell */
async function decide(which, tell) {
  decided.value = [...decided.peek(), ...which.map(({ id }) => id)];
  for (const { id } of which) {
    if (!(await attempt(() => tell(`/waiting-room/${id}`)))) decided.value = decided.peek().filter((one) => one !== id);
  }
}

const admit = (/** @type {Guest} */ guest) => decide([guest], (path) => api.post(`${path}/admit`));
const turnAway = (/** @type {Guest[]} */ which) => decide(which, api.delete);

function WaitingRoom() {
  const waiting = guests.value.filter(({ id }) => !decided.value.includes(id));
  if (!waiting.length) return null;
  return html`<section class="floating stack" aria-label=${t("Waiting room")}>
    ${waiting.slice(0, SHOWN).map(
      (guest) => html`<div class="stack tight" key=${guest.id}>
        <p>${t("{name} asks to join {table}.", { name: guest.name, table: guest.table_name || t("Untitled table") })}</p>
        <div class="row">
          <${Button} small kind="primary" onClick=${() => admit(guest)}>${t("Let in")}<//>
          <${Button} small onClick=${() => turnAway([guest])}>${t("Turn away")}<//>
        </div>
      </div>`,
    )}
    ${
      waiting.length > SHOWN &&
      html`<${Button} small onClick=${() => turnAway(waiting)}>
        ${tn("Turn {n} guest away", "Turn all {n} guests away", waiting.length)}
      <//>`
    }
  </section>`;
}

/** The lobby has no socket, so every page asks. A failure is left to the next time. */
async function keepAsking() {
  guests.value = (await api.get("/waiting-room").catch(() => null))?.guests ?? [];
  setTimeout(keepAsking, ASK_EVERY_MS);
}

export function watchWaitingRoom() {
  if (isWatching) return;
  isWatching = true;
  const region = overlayPart("waiting-room");
  region.setAttribute("aria-live", "polite");
  render(html`<${WaitingRoom} />`, region);
  keepAsking();
}

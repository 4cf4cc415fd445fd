/** Asks the GM about each newcomer who waits, above whatever page or dialog is open. */

import { signal } from "@preact/signals";
import { render } from "preact";
import { t, tn } from "../../i18n.js";
import { api } from "../../net/api.js";
import { Button, doubleTapGuard, html } from "../../ui/index.js";
import { overlayPart } from "../../ui/overlay.js";
import { attempt } from "../../ui/toast.js";

/** @typedef {{id: string, name: string, table_name: string, namesake: string | null}} Guest */

const ASK_EVERY_MS = 2000;
const SHOWN = 3;

const guests = signal(/** @type {Guest[]} */ ([]));
/** The ids that the GM has ruled on here. An answer that was already on its way may still list them. */
const decided = signal(/** @type {string[]} */ ([]));
let isWatching = false;

// The next guest takes the place of the last, and a double tap must not let them in too.
const deciding = doubleTapGuard();

/** @type {(which: Guest[], tell: (path: string) => Promise<unknown>) => Promise<void>} */
const decide = (which, tell) =>
  deciding.run(async () => {
    for (const { id } of which) {
      if (await attempt(() => tell(`/waiting-room/${id}`))) decided.value = [...decided.peek(), id];
    }
  });

/** @type {(guest: Guest, seat?: string | null) => Promise<void>} */
const admit = (guest, seat) => decide([guest], (path) => api.post(`${path}/admit`, { seat }));
const turnAway = (/** @type {Guest[]} */ which) => decide(which, api.delete);

/** One who has a player's name may be that player, at a new address or on a new phone. @param {{guest: Guest}} props */
function Request({ guest }) {
  const { name, namesake } = guest;
  /** @type {(label: string, act: () => unknown, kind?: "primary") => unknown} */
  const choice = (label, act, kind) =>
    html`<${Button} small kind=${kind} aria-disabled=${deciding.resting.value} onClick=${act}>${label}<//>`;
  return html`<div class="stack tight">
    <p>${t("{name} asks to join {table}.", { name, table: guest.table_name || t("Untitled table") })}</p>
    ${namesake && html`<p class="hint">${t("That name has a seat already. If you give it back, its old device is shut out.")}</p>`}
    <div class="row wrap">
      ${namesake && choice(t("Give the seat back"), () => admit(guest, namesake), "primary")}
      ${namesake ? choice(t("New seat"), () => admit(guest)) : choice(t("Let in"), () => admit(guest), "primary")}
      ${choice(t("Turn away"), () => turnAway([guest]))}
    </div>
  </div>`;
}

function WaitingRoom() {
  const waiting = guests.value.filter(({ id }) => !decided.value.includes(id));
  if (!waiting.length) return null;
  return html`<section class="floating stack" aria-label=${t("Waiting room")}>
    ${waiting.slice(0, SHOWN).map((guest) => html`<${Request} key=${guest.id} guest=${guest} />`)}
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

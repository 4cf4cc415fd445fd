/** The shared screen: the players' view for a TV or a projector, with the turn order and the way to join. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n.js";
import { imageAddress, tablePath } from "../net/api.js";
import { onEvent, view } from "../net/session.js";
import { leaving } from "../net/socket.js";
import { insets } from "../state.js";
import { html, Slot, useApi } from "../ui/index.js";
import { Connection } from "./table/connection.js";
import { openTable, show, Waiting } from "./table/opening.js";

await openTable();
// The board's modules read the view as they load, so they come after it.
const [{ Portrait }, { startFollowing }, { panelsFace, ScreenButtons, showInvitation }, { News }] = await Promise.all([
  import("../panels/models/portrait.js"),
  import("../board/screen/following.js"),
  import("../board/screen/settings.js"),
  import("../board/screen/news.js"),
  import("../board/screen/active-reach.js"),
]);

/** The order from the present turn on, so that the next few are always in sight. */
function TurnOrder() {
  const { round, order, active, models } = view.value;
  if (round === null) return null;
  const first = Math.max(0, order.indexOf(active[0]));
  const coming = [...order.slice(first), ...order.slice(0, first)]
    .map((id) => models[id])
    .filter((model) => model && !model.defeated);
  return html`<section class="screen-order floating" aria-label=${t("Turn order")}>
    <h2>${t("Round {round}", { round })}</h2>
    <ol>
      ${coming.map(
        (model) =>
          html`<li key=${model.id} aria-current=${active.includes(model.id) || undefined}><${Portrait} model=${model} /><span class="truncate">${model.name}</span></li>`,
      )}
    </ol>
  </section>`;
}

function Invitation() {
  const [invitation, reload] = useApi(tablePath("/invitation"));
  useEffect(() => onEvent("invitation", reload), []);
  if (!invitation) return null;
  const { join_code, join_url } = invitation;
  return html`<section class="screen-invitation floating" aria-label=${t("Join a table")}>
    <img src=${imageAddress(tablePath(`/qr.svg?code=${join_code}`))} alt=${t("QR code of the link to join")} />
    <p>${new URL(join_url).host}</p>
    <strong>${join_code}</strong>
  </section>`;
}

/** The edge along which the turn order lies, by the edge that the panels face. */
const ORDER_EDGE = { bottom: "right", left: "bottom", top: "left", right: "top", hidden: "right" };

function Screen() {
  const side = useRef(/** @type {HTMLElement | null} */ (null));
  const faces = panelsFace.value;
  const isEmpty = view.value.round === null && !showInvitation.value;
  useLayoutEffect(() => {
    const covered = isEmpty ? 0 : (side.current?.offsetWidth ?? 0);
    insets.value = { top: 0, right: 0, bottom: 0, left: 0, [ORDER_EDGE[faces]]: covered };
  }, [isEmpty, faces]);
  useEffect(startFollowing, []);
  return html`<main class="table-page">
    <h1 class="visually-hidden">${view.value.name}</h1>
    <div class="board-slot"><${Slot} name="board" /></div>
    <div class="screen-panels" data-faces=${faces}>
      <${Slot} name="screen" />
      <div ref=${side} class="screen-side"><${TurnOrder} />${showInvitation.value && html`<${Invitation} />`}</div>
      <div class="screen-top">
        <${ScreenButtons} />
        <${Connection} />
      </div>
      <${News} />
    </div>
  </main>`;
}

leaving.subscribe((isLeaving) => show(isLeaving ? Waiting : Screen));

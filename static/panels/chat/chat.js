/** Table talk and free rolls. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { formatList, t } from "../../i18n.js";
import { onTheWay, view } from "../../net/session.js";
import { Badge, Button, classes, Empty, html } from "../../ui/index.js";
import { Composer } from "./composer.js";
import { fetchEarlier, horizon, messages } from "./history.js";

export function Chat() {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const newest = messages.value.at(-1)?.seq;
  const unanswered = onTheWay.value
    .map(({ command }) => command)
    .filter(({ type }) => type === "say" || type === "roll");
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [newest, unanswered.length]);
  return html`<div ref=${list} class="chat" role="region" tabindex="0" aria-label=${t("Messages")}>
      ${horizon.value !== null && html`<${Button} small kind="quiet" onClick=${fetchEarlier}>${t("Show earlier entries")}<//>`}
      ${messages.value.map((message) => html`<${Message} key=${message.seq} message=${message} />`)}
      ${unanswered.map(
        ({ id, text, dice }) =>
          html`<div key=${id} class="message own on-its-way"><span class="hint">${t("Sending…")}</span><p>${text ?? dice}</p></div>`,
      )}
      ${!newest && !unanswered.length && html`<${Empty} icon="dice" title=${t("Say something, or roll")} text=${t("Try 2d6+3, 4d6kh3, 1d20 adv or 3d6!")} />`}
    </div>
    <${Composer} />`;
}

/** @param {{message: import("./history.js").Message}} props */
function Message({ message: { code, speaker, seat = null, said, seats = [], roll, total } }) {
  const others = view.value.seats.filter(({ id }) => id !== seat && seats.includes(id)).map(({ name }) => name);
  const isPrivate = code === "whisper" || code === "secret_roll";
  return html`<div class=${classes("message", seat === view.value.you.seat && "own", isPrivate && "private")}>
    <div class="row wrap">
      ${seat === null ? html`<${Badge} tone="accent" icon="shield">${t("GM")}<//>` : html`<strong>${speaker}</strong>`}
      ${isPrivate && html`<${Badge} icon="lock">${others.length ? t("To {names}", { names: formatList(others) }) : t("Secret")}<//>`}
    </div>
    ${roll ? html`<p class="row"><span class="grow hint">${roll}</span><span class="message-total">${total}</span></p>` : html`<p>${said}</p>`}
  </div>`;
}

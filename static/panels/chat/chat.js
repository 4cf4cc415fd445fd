/** Table talk and free rolls. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatList, t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { Badge, Button, classes, Empty, html, IconButton, Select, TextField } from "../../ui/index.js";
import { fetchEarlier, horizon, messages } from "./history.js";

/** @import { Command } from "../../net/types.js" */

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const EVERYBODY = "";
const THE_GM = "gm";
const SLASH_ROLL = /^\/r(?:oll)?\s+(.+)/i;

/** Pressing d6 again makes 2d6, and pressing another die adds it. @param {string} text @param {number} sides */
function withDie(text, sides) {
  const last = new RegExp(`(\\d*)d${sides}$`);
  if (last.test(text)) return text.replace(last, (_, count) => `${Number(count || 1) + 1}d${sides}`);
  return `${/^[\d\sdw%+-]+$/i.test(text) && text.trim() ? `${text}+` : ""}1d${sides}`;
}

export function Chat() {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const newest = messages.value.at(-1)?.seq;
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [newest]);
  return html`<div ref=${list} class="chat" role="region" tabindex="0" aria-label=${t("Messages")}>
      ${horizon.value !== null && html`<${Button} small kind="quiet" onClick=${fetchEarlier}>${t("Show earlier entries")}<//>`}
      ${messages.value.map((message) => html`<${Message} key=${message.seq} message=${message} />`)}
      ${!newest && html`<${Empty} icon="dice" title=${t("Say something, or roll")} text=${t("Try 2d6+3, 4d6kh3, 1d20 adv or 3d6!")} />`}
    </div>
    <${Composer} />`;
}

/** @param {{message: import("./history.js").Message}} props */
function Message({ message: { code, speaker, seat = null, said, seats = [], roll, total } }) {
  const others = view.value.seats.filter(({ id }) => id !== seat && seats.includes(id)).map(({ name }) => name);
  const isPrivate = code === "whisper" || code === "secret_roll";
  return html`<div class=${classes("message", seat === view.value.you.seat && "own", isPrivate && "private")}>
    <div class="row wrap">
      <strong>${seat === null ? t("GM") : speaker}</strong>
      ${isPrivate && html`<${Badge} icon="lock">${others.length ? t("To {names}", { names: formatList(others) }) : t("Secret")}<//>`}
    </div>
    ${roll ? html`<p class="row"><span class="grow hint">${roll}</span><span class="message-total">${total}</span></p>` : html`<p>${said}</p>`}
  </div>`;
}

function Composer() {
  const [text, setText] = useState("");
  const [to, setTo] = useState(EVERYBODY);
  const others = view.value.seats.filter(({ id }) => id !== view.value.you.seat);
  const audiences = [
    { value: EVERYBODY, label: t("To everybody") },
    { value: THE_GM, label: isGm ? t("Secret: for my eyes only") : t("Secret: to the GM") },
    ...others.map(({ id, name }) => ({
      value: id,
      label: isGm ? t("Whisper to {name}", { name }) : t("Whisper to {name} and the GM", { name }),
    })),
  ];
  const seats = to === EVERYBODY ? null : to === THE_GM ? [] : [to];

  /** What was typed stays if it could not be sent. @param {Command} command */
  const post = async (command) => (await send(command))?.legal && setText("");
  const roll = (/** @type {string} */ dice) => post({ type: "roll", dice, secret: seats !== null, to: seats ?? [] });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const dice = text.trim().match(SLASH_ROLL)?.[1];
    if (text.trim()) dice ? roll(dice) : post({ type: "say", text, to: seats });
  };
  return html`<form class="composer stack tight" onSubmit=${submit}>
    <div class="dice-tray" role="group" aria-label=${t("Add a die")}>
      ${SIDES.map((sides) => html`<${Button} small onClick=${() => setText(withDie(text, sides))}>d${sides}<//>`)}
    </div>
    <div class="row">
      <div class="grow">
        <${TextField} label=${t("Message or dice")} hideLabel placeholder=${t("Message or dice")} maxlength="2000" value=${text} onInput=${setText} />
      </div>
      <${IconButton} type="submit" icon="send" label=${t("Send")} />
    </div>
    <div class="row">
      <div class="grow"><${Select} label=${t("Audience")} hideLabel value=${to} options=${audiences} onChange=${setTo} /></div>
      <${Button} kind="primary" icon="dice" onClick=${() => roll(text.replace(SLASH_ROLL, "$1").trim() || "1d20")}>${t("Roll")}<//>
    </div>
  </form>`;
}

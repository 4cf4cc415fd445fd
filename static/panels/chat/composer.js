/** Where messages and rolls are typed. The draft and its audience outlast the panel, and a reload. */

import { signal } from "@preact/signals";
import { t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { keptForTable, openPanel } from "../../state.js";
import { Button, doubleTapGuard, html, IconButton, Select, TextField, toast } from "../../ui/index.js";
import { readLine } from "./slash.js";

/** @typedef {{text: string, audience: string}} Draft */

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const EVERYBODY = "";
const THE_GM = "gm";
const PROBLEMS = {
  command: t("There is no such command. Use /r, /gmroll or /w, or start with // to send a slash."),
  name: t("Nobody here has that name. Write /w, then a player's name or GM, then the message."),
  namesakes: t("Several here have that name. Choose one in the list below."),
  empty: t("Write the message after the name."),
};

const draft = keptForTable("chat", /** @type {Draft} */ ({ text: "", audience: EVERYBODY }));
/** Drafts that could not be sent while another was being typed. Each comes back when the field is free. */
const returned = keptForTable("chat-returned", /** @type {Draft[]} */ ([]));
const problem = signal("");
const rolling = doubleTapGuard();

/** @param {Partial<Draft>} fields */
function revise(fields) {
  draft.value = { ...draft.value, ...fields };
  problem.value = "";
}

/** Pressing d6 again makes 2d6, and pressing another die adds it. @param {string} text @param {number} sides */
function withDie(text, sides) {
  const last = new RegExp(`(\\d*)d${sides}$`);
  if (last.test(text)) return text.replace(last, (_, count) => `${Number(count || 1) + 1}d${sides}`);
  if (/^\/\w+\s*$/.test(text)) return `${text.trim()} 1d${sides}`;
  return `${/^(\/\w+ )?[\d\sdw%+-]+$/i.test(text) && text.trim() ? `${text}+` : ""}1d${sides}`;
}

/** A whisper to somebody who has left must not become public. */
function audience() {
  const chosen = draft.value.audience;
  return chosen === EVERYBODY || view.value.seats.some(({ id }) => id === chosen) ? chosen : THE_GM;
}

/** Everybody who can be named in a whisper: the GM, and the players by their own or their characters' names. */
function listeners() {
  const { seats, models } = view.value;
  return [
    ...["GM", t("GM")].map((name) => ({ name, seats: [] })),
    ...seats.flatMap((seat) =>
      [seat.name, ...seat.models.flatMap((id) => models[id]?.name ?? [])].map((name) => ({ name, seats: [seat.id] })),
    ),
  ];
}

function takeUpReturned() {
  const [first, ...rest] = returned.value;
  if (first && !draft.value.text) [draft.value, returned.value] = [first, rest];
}

/** Under the field, if the failed draft is about to come back to it. @param {{plain: string}} error */
function onError({ plain }) {
  if (openPanel.value === "chat" && !draft.value.text) problem.value = plain;
  else toast(plain, { kind: "error" });
}

/** The field empties at once, so a second Enter finds nothing to send. @param {string} typed */
async function post(typed) {
  const posted = draft.value;
  const to = audience() === EVERYBODY ? null : audience() === THE_GM ? [] : [audience()];
  const line = readLine(typed, to, listeners());
  if ("problem" in line) {
    problem.value = PROBLEMS[line.problem];
    return;
  }
  revise({ text: "" });
  const ruling = await send(
    "dice" in line
      ? { type: "roll", dice: line.dice, label: line.label, secret: line.to !== null, to: line.to ?? [] }
      : { type: "say", ...line },
    { onError },
  );
  if (!ruling?.legal && posted.text) returned.value = [...returned.value, posted];
  takeUpReturned();
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  if (draft.value.text.trim()) post(draft.value.text);
  else takeUpReturned();
}

/** With nothing typed it rolls a d20, so a double tap would roll twice. */
function roll() {
  const typed = draft.value.text.trim();
  rolling.run(() => void post(typed.startsWith("/") ? typed : `/r ${typed}`));
}

export function Composer() {
  const { text } = draft.value;
  const others = view.value.seats.filter(({ id }) => id !== view.value.you.seat);
  const audiences = [
    { value: EVERYBODY, label: t("To everybody") },
    { value: THE_GM, label: isGm ? t("Secret: for my eyes only") : t("Secret: to the GM") },
    ...others.map(({ id, name }) => ({
      value: id,
      label: isGm ? t("Whisper to {name}", { name }) : t("Whisper to {name} and the GM", { name }),
    })),
  ];
  return html`<form class="stack tight" onSubmit=${submit}>
    <div class="dice-tray" role="group" aria-label=${t("Add a die")}>
      ${SIDES.map((sides) => html`<${Button} small onClick=${() => revise({ text: withDie(text, sides) })}>d${sides}<//>`)}
    </div>
    <div class="row">
      <div class="grow">
        <${TextField} label=${t("Message or dice")} hideLabel placeholder=${t("Message or dice")} maxlength="2000"
          value=${text} error=${problem.value} onInput=${(/** @type {string} */ typed) => revise({ text: typed })} />
      </div>
      <${IconButton} type="submit" icon="send" label=${t("Send")} />
    </div>
    <div class="row">
      <div class="grow">
        <${Select} label=${t("Audience")} hideLabel value=${audience()} options=${audiences}
          onChange=${(/** @type {string} */ chosen) => revise({ audience: chosen })} />
      </div>
      <${Button} kind="primary" icon="dice" aria-disabled=${rolling.resting.value} onClick=${roll}>${t("Roll")}<//>
    </div>
  </form>`;
}

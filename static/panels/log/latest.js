// What has just happened, for a moment over the board. Screen readers have heard it already, so it is decoration.
import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { toScreen } from "../../board/camera.js";
import { lastAction, telling } from "../../board/motion/playing.js";
import { isWithin } from "../../board/shapes.js";
import { shortened } from "../../i18n.js";
import { view } from "../../net/view.js";
import { compact, openPanel } from "../../state.js";
import { classes, html } from "../../ui/index.js";
import { ActionCard } from "./card.js";
import { Dice, diceOf } from "./dice.js";
import { isMapEdit } from "./entry.js";
import { latestAction, news, tellOfArrival } from "./narration.js";
import { endsAFight, partsOf, storyOf } from "./story.js";

/** @import { LogEntry, Point, Said } from "../../net/types.js" */
/** How long things stay, and how much there is room for. @typedef {{lingerMs: number, cards: number, rows: number, linesByACard: number}} Room */

/** @type {Record<string, Room>} */
const ROOMS = {
  phone: { lingerMs: 5000, cards: 1, rows: 1, linesByACard: 0 },
  desk: { lingerMs: 6000, cards: 2, rows: 4, linesByACard: 2 },
  screen: { lingerMs: 12_000, cards: 2, rows: 3, linesByACard: 2 },
};
const MOST_LINES = 4;
const MOST_ROLLS = 3;
const MOST_LETTERS = 110;
/** Room for a base, and the number that rises from it. */
const CLEARANCE_PX = 36;

/**
 * The entry, until its time is up or the user turns to the board.
 * @template Entry
 * @param {Entry | null} entry
 * @param {number} lingerMs
 */
export function useLingering(entry, lingerMs = ROOMS.phone.lingerMs) {
  const [over, setOver] = useState(entry);
  useEffect(() => {
    const end = () => setOver(entry);
    const [timer, board] = [setTimeout(end, lingerMs), document.querySelector(".board-slot")];
    board?.addEventListener("pointerdown", end, true);
    return () => {
      clearTimeout(timer);
      board?.removeEventListener("pointerdown", end, true);
    };
  }, [entry]);
  return entry === over ? null : entry;
}

/** A card that would cover its own deed waits until that has been shown. @param {HTMLElement | null} element */
function waitForTheDeed(element) {
  if (!element) return;
  const isCovered = (/** @type {Point} */ spot) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return isWithin([left, top, right, bottom], toScreen(spot), CLEARANCE_PX);
  };
  element.toggleAttribute("data-waits", telling.value && Boolean(lastAction.value?.outcome.some(isCovered)));
}

/** @param {Said} line */
const inShort = ({ text }) => shortened(text.replace(/\s+/g, " "), MOST_LETTERS);

/** The cards of an entry as it now stands, the fullest first if not all fit. @param {LogEntry} entry @param {number} most */
function cardsOf({ seq }, most) {
  const { log } = view.value;
  if (log.find((entry) => entry.seq === seq)?.undone) return [];
  const cards = (storyOf(log).get(seq) ?? []).flatMap(({ card }) => card ?? []);
  const fullest = [...cards].sort((a, b) => b.details.length - a.details.length).slice(0, most);
  return cards.filter((card) => fullest.includes(card));
}

/** Beside a card, the computer's reason says the same again, and the order shows whose turn it is. @param {Said} line */
const addsToACard = ({ code }) => code !== "why" && code !== "turn";

/**
 * The lines that are on no card. A long entry begins with the deed and ends with the outcome, so it is the middle
 * that goes.
 * @param {{entry: LogEntry, most: number}} props
 */
function LatestLines({ entry, most }) {
  const lines = partsOf(entry)
    .flatMap((part) => part.lines ?? [])
    .filter((line) => !entry.cards || addsToACard(line));
  if (!lines.length || !most || isMapEdit(entry)) return null;
  const shown = lines.length > most ? [lines[0], ...lines.slice(lines.length - most + 1)] : lines;
  // Of many rolls, nobody could tell whose is whose.
  const rolls = lines.map(diceOf).filter((dice) => dice.length);
  return html`<div class=${classes("latest-line fresh", endsAFight(entry) && "ending")} data-text=${shown.map(inShort).join("\n")}>
    <div class="latest-rolls">${rolls.length <= MOST_ROLLS && rolls.map((dice) => html`<${Dice} dice=${dice} />`)}</div>
  </div>`;
}

/** A card outlasts the moves and turns that follow it, and gives way to the next card. @param {{onScreen?: boolean}} props */
export function Latest({ onScreen }) {
  const room = ROOMS[onScreen ? "screen" : compact.value ? "phone" : "desk"];
  const action = useLingering(latestAction.value, room.lingerMs);
  const entry = useLingering(news.value, room.lingerMs);
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(tellOfArrival, []);
  useLayoutEffect(() => effect(() => waitForTheDeed(element.current)), [action, entry]);
  if (!(action || entry) || (!onScreen && openPanel.value === "log")) return null;
  const cards = action ? cardsOf(action, room.cards) : [];
  const isOwn = cards.some(({ model = "" }) => view.value.active.includes(model));
  return html`<div ref=${element} class="latest" aria-hidden="true">
    ${
      cards.length > 0 &&
      html`<div key="cards ${action?.seq}" class=${classes("latest-cards floating fresh", isOwn && "own")}>
        ${cards.map((card) => html`<${ActionCard} card=${card} mostRows=${room.rows} />`)}
      </div>`
    }
    ${entry && html`<${LatestLines} key=${entry.seq} entry=${entry} most=${cards.length ? room.linesByACard : MOST_LINES} />`}
  </div>`;
}

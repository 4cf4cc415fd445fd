/** Where features put their parts of the page. The page draws whatever is registered for its reader's role. */

import { signal } from "@preact/signals";
import { useErrorBoundary } from "preact/hooks";
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { html } from "./html.js";

/**
 * @typedef {object} Part
 * @property {import("preact").ComponentType<any>} component
 * @property {number} [order] Lower comes first; 50 by default.
 * @property {import("../net/types.js").Role[]} [roles] The GM and the players by default.
 *
 * @typedef {object} PanelTab
 * @property {string} id
 * @property {string} title One short word: it is also the tab's label.
 * @property {string} icon
 * @property {() => boolean} [when] Whether the tab is offered now. It may read signals.
 * @property {() => number} [badge] A count to show on the tab.
 *
 * @typedef {Part & PanelTab} Panel
 */

export const panels = signal(/** @type {Panel[]} */ ([]));
const slots = signal(/** @type {Record<string, Part[]>} */ ({}));

/** @template {Part} T @param {T[]} parts @param {T} part */
function including(parts, part) {
  if (!(part.roles ?? ["gm", "player"]).includes(boot.role)) return parts;
  return [...parts, part].sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
}

/** Adds a tab to the dock, which on a phone is a bottom sheet. @param {Panel} panel */
export function addPanel(panel) {
  panels.value = including(panels.peek(), panel);
}

/**
 * Adds a component to a named place:
 * - `board`: fills the window, under everything else
 * - `tools`, `tool-options`: the rail on the left, and the card beside it
 * - `top`, `banner`: the top centre, and just below it
 * - `sheet`: over the board, clear of the bars and the open questions
 * - `screen`: on the shared screen, over the board; it turns with the panels
 * - `scenes`, `title`: a row above the header, and the place after the table's name
 * - `corner`: the top right, beside undo
 * - `card`, `actions`: the bottom left, and the bottom centre
 * - `model`, `model-menu`: the selected model's card and its menu; both get the `model`
 * - `model-menu-fight`, `model-menu-moves`, `model-menu-more`: that menu's groups, which for the GM are folded
 * - `board-menu`: the head of the menu that opens beside any model's base; it gets the `model`
 * - `models-menu`: the GM's menu of one or several selected models; it gets the `models`
 * - `ruling`: in the bubble beside a move in hand; it gets the `drag`
 * - `turn-controls`: beside Skip and Pause, in the Databook
 * - `waiting`: the end of the action bar, while it is somebody else's turn
 * - `before-fight`: the foot of the Fight panel, while the GM sets a fight up
 * - `welcome`: under the characters that a new player chooses from
 * - `menu`: the main menu's items
 * - `settings`: the dialog of personal settings
 * - `lobby`: the ways to bring a map of one's own; it gets `reload`, which fetches the list of tables again
 * - `lobby-actions`: buttons in the lobby's header
 * @param {string} name
 * @param {Part} part
 */
export function addToSlot(name, part) {
  slots.value = { ...slots.peek(), [name]: including(slots.peek()[name] ?? [], part) };
}

/** Draws a slot's components, handing each the other props. @param {{name: string} & Record<string, any>} props */
export function Slot({ name, ...props }) {
  return (slots.value[name] ?? []).map((part) => html`<${Contained} key=${part}><${part.component} ...${props} /><//>`);
}

/** Keeps one part's fault from blanking the page in mid-game. @param {{children: import("./html.js").Children}} props */
export function Contained({ children }) {
  const [error, retry] = useErrorBoundary((fault) => console.error(fault));
  if (!error) return children;
  return html`<button type="button" class="button small" onClick=${retry}>${t("This part failed. Try again")}</button>`;
}

/** Loads features side by side. A faulty one is reported and the rest still work; a lost one has the start script reload. @param {string[]} addresses */
export async function loadFeatures(addresses) {
  await Promise.all(addresses.map((address) => import(address).catch(reportError)));
}

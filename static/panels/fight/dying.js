/** A dying character's death saves, which everybody sees. */

import { t } from "../../i18n.js";
import { send } from "../../net/session.js";
import { Badge, html, Icon, MenuItem } from "../../ui/index.js";

/** @import { Model } from "../../net/types.js" */
/** @typedef {NonNullable<Model["dying"]>} Dying */

/** One box for each save that it takes to be stable, or to die. */
export const BOXES = [1, 2, 3];

/** @param {Dying} dying */
export const isStable = ({ passed }) => passed === BOXES.length;

/** @param {Dying} dying */
const dyingLabel = (dying) => (isStable(dying) ? t("Stable") : t("Dying"));

/** @param {Dying} dying */
const tallyOf = ({ passed, failed }) => t("Death saves: {passed} passed, {failed} failed", { passed, failed });

/** @param {{dying: Dying}} props */
export function DeathSaves({ dying }) {
  /** @type {(kind: "passed" | "failed", icon: string) => unknown} */
  const boxes = (kind, icon) =>
    html`<span class=${kind}>${BOXES.map(
      (n) => html`<i>${n <= dying[kind] && html`<${Icon} name=${icon} size=${12} />`}</i>`,
    )}</span>`;
  return html`<div class="health row">
    <${Badge} tone=${isStable(dying) ? "warn" : "bad"} icon="heart">${dyingLabel(dying)}<//>
    ${!isStable(dying) && html`<span class="death-saves" role="img" aria-label=${tallyOf(dying)} data-tip=${tallyOf(dying)}>${boxes("passed", "check")}${boxes("failed", "close")}</span>`}
  </div>`;
}

/** The GM's hand on the tally: for first aid, and for a table that rolls by itself. @param {{model: Model}} props */
export function DyingItems({ model: { id, dying } }) {
  if (!dying || isStable(dying)) return null;
  /** @type {(changes: Partial<Dying>) => () => unknown} */
  const set = (changes) => () => send({ type: "edit_model", model: id, fields: { dying: { ...dying, ...changes } } });
  return html`<${MenuItem} icon="heart" onClick=${set({ passed: BOXES.length })}>${t("Stabilise")}<//>
    <${MenuItem} icon="check" onClick=${set({ passed: dying.passed + 1 })}>${t("Mark a passed death save")}<//>
    <${MenuItem} icon="close" onClick=${set({ failed: dying.failed + 1 })}>${t("Mark a failed death save")}<//>`;
}

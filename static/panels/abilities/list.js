/** The abilities on a sheet: their list, or the form for the one that is opened. */

import { localName, t } from "../../i18n.js";
import { isGm } from "../../net/session.js";
import { Button, html, IconButton } from "../../ui/index.js";
import { Unenforced } from "../library/creature-words.js";
import { itemsOf } from "../sheet/fields.js";
import { describeAbility } from "./describe.js";
import { AbilityForm, NEW_ABILITY } from "./form.js";
import { keepAbility, pickAbility } from "./library.js";

/** @import { Json } from "../../net/types.js" */

const MOST_ABILITIES = 100;

/** @param {{sheet: import("../sheet/fields.js").Form, opened: number | null, open: (index: number | null) => void}} props */
export function Abilities({ sheet, opened, open }) {
  const /** @type {Json[]} */ abilities = sheet.now.abilities;
  const ability = opened !== null && itemsOf(sheet, "abilities")[opened];
  if (ability) {
    // The library's complaint names the ability alone, and the form's controls name its place on the sheet.
    const keep = () =>
      keepAbility(ability.now).catch((error) => {
        throw Object.assign(error, { field: error.field?.replace(/^ability/, ability.path) });
      });
    return html`<div class="row wrap">
        <${Button} small kind="quiet" icon="left" onClick=${() => open(null)}>${t("All abilities")}<//>
        ${isGm && html`<${Button} small kind="quiet" icon="library" onClick=${keep}>${t("Keep in the library")}<//>`}
      </div>
      <${AbilityForm} key=${opened} ability=${ability} sheet=${sheet.now} />`;
  }
  /** @param {Json | undefined} added */
  const add = (added) => {
    if (!added) return;
    sheet.change({ abilities: [...abilities, added] });
    if (added === NEW_ABILITY) open(abilities.length);
  };
  return html`${!abilities.length && html`<p class="hint">${t("Spells, techniques and powers. Each gets a button on the action bar.")}</p>`}
    <ul class="list">
      ${abilities.map(
        (one, index) => html`<li key=${index} class="row">
          <button type="button" class="ability-row grow" onClick=${() => open(index)}>
            <strong class="truncate">${localName(one.name) || t("New ability")}</strong><span class="hint">${describeAbility(one)}</span>
          </button>
          <${IconButton} icon="trash" label=${t("Remove")} onClick=${() => sheet.change({ abilities: abilities.toSpliced(index, 1) })} />
        </li>`,
      )}
    </ul>
    ${
      abilities.length < MOST_ABILITIES &&
      html`<div class="row wrap">
        <${Button} small icon="plus" onClick=${() => add(NEW_ABILITY)}>${t("New ability")}<//>
        ${isGm && html`<${Button} small icon="library" onClick=${async () => add(await pickAbility())}>${t("From the library")}<//>`}
      </div>`
    }
    <${Unenforced} sheet=${sheet.now} />`;
}

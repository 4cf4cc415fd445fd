/** The pictures that a model can have in place of a portrait. */

import { useState } from "preact/hooks";
import { ICON_WORDS } from "../../board/models/icon-words.js";
import { INITIALS, iconAddress, iconLabel, iconOf } from "../../board/models/icons.js";
import { t } from "../../i18n.js";
import { locale } from "../../net/boot.js";
import { Button, Dialog, html, matches, openDialog, TextField } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */

const CREDITS = {
  "game-icons.net": "https://game-icons.net",
  "CC BY 3.0": "https://creativecommons.org/licenses/by/3.0/",
};

/** The fields that give a model the picture, or nothing if the user backs out. @type {(model: Json) => Promise<Json>} */
export const pickIcon = (model) => openDialog((close) => html`<${IconPicker} model=${model} close=${close} />`);

/** @param {{model: Json, close: (fields?: Json) => void}} props */
function IconPicker({ model, close }) {
  const [search, setSearch] = useState("");
  const found = Object.keys(ICON_WORDS).filter((icon) => matches(search, ICON_WORDS[icon]));
  const choose = (/** @type {string} */ icon) => () => close({ icon, portrait: null });
  const present = !model.portrait && iconOf(model);
  return html`<${Dialog} title=${t("Choose a picture")} onClose=${() => close()}>
    <${TextField} type="search" hideLabel label=${t("Find a picture")} placeholder=${t("Find a picture")} value=${search} onInput=${setSearch} />
    <div class="row wrap">
      <${Button} small onClick=${choose("")}>${t("Go by the name")}<//>
      <${Button} small onClick=${choose(INITIALS)}>${t("Initials")}<//>
    </div>
    <div class="icon-choices">
      ${found.map(
        (
          icon,
        ) => html`<button key=${icon} type="button" aria-pressed=${icon === present} aria-label=${iconLabel(icon, locale)}
          data-tip=${iconLabel(icon, locale)} onClick=${choose(icon)}><img src=${iconAddress(icon)} alt="" loading="lazy" /></button>`,
      )}
    </div>
    ${!found.length && html`<p class="muted" role="status">${t("Try another search.")}</p>`}
    <p class="hint">
      ${t("Pictures by Lorc, Delapouite and others")}
      ${Object.entries(CREDITS).map(([name, address]) => html` · <a href=${address} target="_blank" rel="noreferrer">${name}</a>`)}
    </p>
  <//>`;
}

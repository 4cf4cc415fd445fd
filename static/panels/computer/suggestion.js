/** The suggestion in words, and the ways to ask for one. */

import { t } from "../../i18n.js";
import { isGm } from "../../net/session.js";
import { activeTool } from "../../state.js";
import { Button, html, Icon, IconButton, Menu, MenuItem, Switch, setterOf } from "../../ui/index.js";
import { AutoplayItems } from "./autoplay.js";
import {
  advisable,
  advised,
  justPlayed,
  playSuggestion,
  SUGGESTION_KEY,
  suggestion,
  suggestsUnasked,
  wishForSuggestion,
} from "./suggested.js";

/** @import { Model } from "../../net/types.js" */

const KEY = SUGGESTION_KEY.toUpperCase();

const setUnasked = setterOf(suggestsUnasked);

export function SuggestionBar() {
  const [model, plan] = [advised.value, suggestion.value];
  if (!model || activeTool.value !== "move") return null;
  return html`<section class="suggestion floating row" aria-label=${t("Suggestion for {name}", { name: model.name })}>
    <${Icon} name="bulb" />
    <p class=${plan ? "grow" : "grow muted"} role="status">${plan?.why.text ?? t("Thinking…")}</p>
    <${Button} small aria-disabled=${!plan || justPlayed.value} aria-keyshortcuts=${KEY} onClick=${() => void playSuggestion()}>
      ${t("Do it")}<kbd aria-hidden="true">${KEY}</kbd>
    <//>
    ${
      isGm
        ? html`<${Menu} small label=${t("More about suggestions")}>
            <${AutoplayItems} models=${[model]} />
            <hr />
            <${MenuItem} icon="close" onClick=${() => wishForSuggestion(false)}>${t("Hide for this turn")}<//>
            <${MenuItem} icon="bulb" checked=${suggestsUnasked.value} onClick=${() => setUnasked(!suggestsUnasked.value)}>
              ${t("Suggest monsters' turns")}
            <//>
          <//>`
        : html`<${IconButton} small icon="close" label=${t("Hide for this turn")} onClick=${() => wishForSuggestion(false)} />`
    }
  </section>`;
}

export function HintButton() {
  if (!advisable.value) return null;
  const isShown = Boolean(advised.value);
  return html`<${IconButton} icon="bulb" label=${t("Hint")} keys=${KEY} pressed=${isShown} onClick=${() => wishForSuggestion(!isShown)} />`;
}

/** @param {{model: Model}} props */
export function HintItem({ model }) {
  if (model !== advisable.value || advised.value) return null;
  return html`<${MenuItem} icon="bulb" onClick=${() => wishForSuggestion(true)}>${t("Hint")}<//>`;
}

export const SuggestionsSetting = () =>
  html`<${Switch} label=${t("Suggest monsters' turns")} checked=${suggestsUnasked.value} onChange=${setUnasked} />`;

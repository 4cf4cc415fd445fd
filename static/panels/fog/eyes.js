// The GM looks through a player's eyes: the page shows the very view that the player is sent.
import { t } from "../../i18n.js";
import { eyes, view } from "../../net/session.js";
import { Button, html, Icon, Menu, MenuItem } from "../../ui/index.js";

export function EyesMenu() {
  const { seats } = view.value;
  if (!seats.length)
    return html`<p class="hint">${t("Once a player has joined, you can look through their eyes.")}</p>`;
  const label = t("See as a player");
  return html`<${Menu} label=${label} text=${label} icon="user" small>
    ${seats.map(
      (/** @type {{id: string, name: string}} */ { id, name }) =>
        html`<${MenuItem} checked=${eyes.value === id} onClick=${() => (eyes.value = id)}>${name}<//>`,
    )}
  <//>`;
}

export function EyesBanner() {
  if (!eyes.value) return null;
  return html`<div class="floating row eyes-banner" role="status">
    <${Icon} name="eye" />
    <span>${t("You are seeing what {name} sees.", { name: view.value.you.name })}</span>
    <${Button} small kind="primary" onClick=${() => (eyes.value = null)}>${t("Back to my view")}<//>
  </div>`;
}

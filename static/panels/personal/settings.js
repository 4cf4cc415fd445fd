/** What each person sets for themselves, on this device. */

import { t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { stillChoice, theme, themeChoice } from "../../state.js";
import {
  Dialog,
  html,
  IconButton,
  Menu,
  MenuItem,
  openDialog,
  optionsOf,
  Select,
  Slot,
  Switch,
  setterOf,
} from "../../ui/index.js";

const YEAR_S = 365 * 24 * 60 * 60;

/** The server words the page and all that it sends, so the page starts afresh. @param {string} language */
function pickLanguage(language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context.
  document.cookie = `refrega_language=${language}; path=/; max-age=${YEAR_S}; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
}

const pickTheme = setterOf(themeChoice);

const LANGUAGES = optionsOf(boot.languages);

const THEMES = [
  { value: "auto", label: t("Same as this device") },
  { value: "light", label: t("Light theme") },
  { value: "dark", label: t("Dark theme") },
];

export function openSettings() {
  return openDialog(
    (close) => html`<${Dialog} title=${t("My settings")} onClose=${close}>
      <${Select} label=${t("Language")} value=${boot.language} options=${LANGUAGES} onChange=${pickLanguage} />
      <${Select} label=${t("Theme")} value=${themeChoice.value} options=${THEMES} onChange=${pickTheme} />
      <${Switch} label=${t("Reduce motion")} checked=${stillChoice.value} onChange=${setterOf(stillChoice)} />
      <${Slot} name="settings" />
    <//>`,
  );
}

/** The two choices that somebody may need before they can read anything else. */
export function QuickSettings() {
  const dark = theme.value === "dark";
  return html`<div class="row">
    <${Menu} kind="quiet" icon="globe" label=${t("Language")} text=${boot.languages[boot.language]}>
      ${LANGUAGES.map(
        ({ value, label }) => html`<${MenuItem} lang=${value.replace("_", "-")} checked=${value === boot.language}
          onClick=${() => pickLanguage(value)}>${label}<//>`,
      )}
    <//>
    <${IconButton} icon=${dark ? "sun" : "moon"} label=${dark ? t("Light theme") : t("Dark theme")}
      onClick=${() => pickTheme(dark ? "light" : "dark")} />
  </div>`;
}

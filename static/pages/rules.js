/** The rulebook by itself, with the numbers of any preset. At a table, the Rules tab has that table's own. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../i18n.js";
import { QuickSettings } from "../panels/personal/settings.js";
import { rulesOfPreset, useBook } from "../panels/rules/book.js";
import { Rulebook } from "../panels/rules/rulebook.js";
import { html, Select } from "../ui/index.js";
import { Logo, mount } from "./mount.js";

const wanted = signal({ slug: location.hash.slice(1) });

/** @param {string} slug */
function goTo(slug) {
  history.replaceState(null, "", `#${slug}`);
  wanted.value = { slug };
}

function RulebookPage() {
  const book = useBook();
  const [preset, setPreset] = useState("skirmish");
  return html`<main class="rulebook-page stack">
    <header class="row wrap">
      <a href="/" aria-label=${t("Back to the start")}><${Logo} size=${44} /></a>
      <h1 class="grow">${t("Rulebook")}</h1>
      <${QuickSettings} />
    </header>
    ${
      book &&
      html`<h2 class="visually-hidden">${t("Rules")}</h2>
        <${Select} label=${t("Show the numbers of")} value=${preset} onChange=${setPreset}
          options=${book.presets.map(({ id, label }) => ({ value: id, label }))} />
        <${Rulebook} book=${book} rules=${rulesOfPreset(book, preset)} wanted=${wanted.value} onWant=${goTo} />`
    }
  </main>`;
}

document.title = `${t("Rulebook")} · Refrega`;
addEventListener("hashchange", () => goTo(location.hash.slice(1)));
mount(RulebookPage);

/** The Rules tab: the rulebook for everybody, and for the GM the house rules and hazards too. */

import { signal } from "@preact/signals";
import { t } from "../../i18n.js";
import { isGm, view } from "../../net/session.js";
import { openPanel } from "../../state.js";
import { html, Section, Tabs } from "../../ui/index.js";
import { useBook } from "./book.js";
import { Conditions } from "./conditions-everywhere.js";
import { HouseRules } from "./house-rules.js";
import { Rulebook } from "./rulebook.js";
import { TerrainKinds } from "./terrain-kinds.js";

const tab = signal("book");
const wanted = signal(/** @type {{slug: string} | null} */ (null));

/** @param {string} slug */
export function openRule(slug) {
  [tab.value, wanted.value, openPanel.value] = ["book", { slug }, "rules"];
}

export function RulesPanel() {
  const book = useBook();
  if (!book) return null;
  const rulebook = html`<${Rulebook} book=${book} rules=${view.value.rules} wanted=${wanted.value} onWant=${openRule} />`;
  if (!isGm) return rulebook;
  const options = [
    { value: "book", label: t("Rulebook") },
    { value: "house", label: t("House rules") },
    { value: "hazards", label: t("Hazards") },
  ];
  /** @param {string} chosen */
  const choose = (chosen) => {
    [tab.value, wanted.value] = [chosen, null];
  };
  return html`<${Tabs} label=${t("Rules")} value=${tab.value} options=${options} onChange=${choose}>
    ${tab.value === "book" && rulebook}
    ${tab.value === "house" && view.value.campaign && html`<p class="notice">${t("They hold in every scene of the campaign. Only fog, light, weather and the length of a square are each scene's own.")}</p>`}
    ${tab.value === "house" && html`<${HouseRules} book=${book} />`}
    ${
      tab.value === "hazards" &&
      html`<${Section} title=${t("Kinds of terrain")}><${TerrainKinds} /><//>
        <${Section} title=${t("Conditions everywhere")}><${Conditions} /><//>`
    }
  <//>`;
}

import { t } from "../../i18n.js";
import { html } from "../../ui/index.js";
import { ink } from "./drawings.js";

const INKS = {
  "#ffc53d": t("Yellow"),
  "#ff8a66": t("Red"),
  "#6cc4ff": t("Blue"),
  "#7fe6b0": t("Green"),
  "#fffaf0": t("White"),
};

export function InkPicker() {
  return html`<div class="inks" role="group" aria-label=${t("Colour")}>
    ${Object.entries(INKS).map(
      ([colour, name]) => html`<button type="button" aria-label=${name} aria-pressed=${ink.value === colour}
        style=${{ color: colour }} onClick=${() => (ink.value = colour)} />`,
    )}
  </div>`;
}

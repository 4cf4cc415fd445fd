// While the GM moves models by hand: whether a drag puts, pushes or throws them.
import { t } from "../i18n.js";
import { Button, html, Segmented } from "../ui/index.js";
import { placingBy } from "./preferences.js";
import { toggleFreePlacement } from "./toolbar.js";
import { focusBoard } from "./uncover.js";

const WAYS = [
  { value: "hand", label: t("Put down"), hint: t("Free placement: the referee is not asked.") },
  { value: "push", label: t("Push"), hint: t("Walls and bases stop it. Drops, hazards and zones count.") },
  { value: "throw", label: t("Throw"), hint: t("A throw, fall or jump: only the landing counts.") },
];

export function PlacingNotice() {
  /** @param {typeof placingBy.value} way */
  const choose = (way) => {
    placingBy.value = way;
    focusBoard();
  };
  return html`<div class="floating row board-notice placing-notice">
    <${Segmented} label=${t("Free placement")} value=${placingBy.value} options=${WAYS} onChange=${choose} />
    <p role="status">${WAYS.find(({ value }) => value === placingBy.value)?.hint}</p>
    <${Button} small onClick=${toggleFreePlacement}>${t("Done")}<//>
  </div>`;
}

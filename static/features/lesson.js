/** A short lesson, played on the real table. */

import { zonesInPlay } from "../board/bases.js";
import { addLayer } from "../board/registry.js";
import { t } from "../i18n.js";
import { lastRuling } from "../net/session.js";
import { Coach, drawArrow, goToStep } from "../panels/lesson/coach.js";
import { lessonStep } from "../panels/lesson/progress.js";
import { stepAfter } from "../panels/lesson/steps.js";
import { compact } from "../state.js";
import { addToSlot, html, MenuItem, Switch } from "../ui/index.js";

const LessonItem = () =>
  zonesInPlay.value && html`<${MenuItem} icon="star" onClick=${() => goToStep(0)}>${t("Learn it in two minutes")}<//>`;

const LessonOffer = () =>
  zonesInPlay.value &&
  html`<${Switch} label=${t("Learn it in two minutes")} checked=${lessonStep.value !== null}
    onChange=${(/** @type {boolean} */ on) => goToStep(on ? 0 : null)} />`;

// On a phone the coach takes the place of the model's card, which leaves the board clear.
addToSlot("banner", { order: 80, component: () => !compact.value && html`<${Coach} />` });
addToSlot("card", { component: () => compact.value && html`<${Coach} />` });
addToSlot("welcome", { component: LessonOffer });
addToSlot("menu", { order: 85, component: LessonItem });
addLayer({ id: "lesson", z: 310, draw: drawArrow });

lastRuling.subscribe((heard) => {
  const index = lessonStep.peek();
  if (heard && index !== null) goToStep(stepAfter(index, heard));
});

if (location.hash === "#lesson") {
  history.replaceState(null, "", location.pathname + location.search);
  goToStep(0);
}

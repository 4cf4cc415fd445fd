/** A short lesson. A real table offers it, and it is played on the learner's private practice board. */

import { zonesInPlay } from "../board/bases.js";
import { addLayer } from "../board/registry.js";
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { lastRuling } from "../net/session.js";
import { Coach, drawArrow } from "../panels/lesson/coach.js";
import { watchHomeTable } from "../panels/lesson/home-table.js";
import { practise } from "../panels/lesson/practice.js";
import { goToStep, lessonStep } from "../panels/lesson/progress.js";
import { stepAfter } from "../panels/lesson/steps.js";
import { addToSlot, Button, html, MenuItem } from "../ui/index.js";

// The lesson is about zones and charges, so a table without them does not offer it.
const LessonItem = () =>
  zonesInPlay.value && html`<${MenuItem} icon="star" onClick=${practise}>${t("Learn it in two minutes")}<//>`;

const LessonOffer = () =>
  zonesInPlay.value &&
  html`<${Button} kind="quiet" icon="star" onClick=${practise}>${t("Learn it in two minutes")}<//>`;

if (boot.practice) {
  addToSlot("card", { component: Coach });
  addLayer({ id: "lesson", z: 310, draw: drawArrow });
  lastRuling.subscribe((heard) => heard && goToStep(stepAfter(lessonStep.peek(), heard)));
  if (boot.practice.home) watchHomeTable(boot.practice.home);
} else {
  addToSlot("welcome", { component: LessonOffer });
  addToSlot("menu", { order: 85, component: LessonItem });
}

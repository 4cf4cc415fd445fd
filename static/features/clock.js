// The turn clock, declared turns and notice of absence.
import "../board/layers/plans.js";
import { modelById } from "../board/bases.js";
import { picking } from "../board/pick.js";
import { t } from "../i18n.js";
import { view } from "../net/session.js";
import { declareTurn, isWaiting } from "../panels/clock/declare.js";
import { ClockChip } from "../panels/clock/overview.js";
import { clock } from "../panels/clock/time.js";
import { selectedModel } from "../state.js";
import { addToSlot, Button, html, MenuItem } from "../ui/index.js";

/** @import { Model } from "../net/types.js" */

/** Offered to a player while it is somebody else's turn. */
function DeclareButton() {
  const { you } = view.value;
  const waiting = [selectedModel.value, ...you.models.map(modelById)].find((model) => model && isWaiting(model));
  if (!waiting || picking.value) return null;
  const isDeclared = waiting.id in clock.value.plans;
  return html`<${Button} small class="declare-turn" icon=${isDeclared ? "check" : "clock"} onClick=${() => void declareTurn(waiting)}>
    ${isDeclared ? t("Change the declared turn") : t("Declare a turn")}
  <//>`;
}

/** @param {{model: Model}} props */
function DeclareItem({ model }) {
  if (!isWaiting(model)) return null;
  return html`<${MenuItem} icon="clock" onClick=${() => void declareTurn(model)}>${t("Declare a turn")}<//>`;
}

addToSlot("top", { order: 80, component: ClockChip });
addToSlot("waiting", { roles: ["player"], component: DeclareButton });
addToSlot("model-menu-fight", { order: 70, component: DeclareItem });

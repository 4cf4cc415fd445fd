// The switches of the tactics, and the list of charges for those who would rather pick than drag.
import { inCombat, modelById } from "../../board/bases.js";
import { held } from "../../board/drag.js";
import { nameOf } from "../../board/models/base.js";
import { chargeable, mover, prey, showReach, showThreats, threats } from "../../board/tactics/answers.js";
import { formatLength, t } from "../../i18n.js";
import { compact } from "../../state.js";
import { propose } from "../../tools/plan.js";
import { html, Icon, IconButton, Menu, MenuItem, Switch, setterOf } from "../../ui/index.js";

/** @import { Model } from "../../net/types.js" */

export const THREATS_KEY = "h";

export function toggleThreats() {
  showThreats.value = !showThreats.peek();
}

export function ThreatsButton() {
  if (!inCombat.value) return null;
  return html`<${IconButton} icon="threat" label=${t("Threats")} keys=${THREATS_KEY.toUpperCase()}
    pressed=${showThreats.value} onClick=${toggleThreats} />`;
}

/** Says whose danger the hatching shows, and how far it can be trusted. On a phone it is folded. */
export function ThreatsLegend() {
  const [model, answer] = [modelById(prey.value), threats.value];
  // It gives way to the ruling on a move in hand.
  if (!model || !answer || held.value) return null;
  const name = nameOf(model);
  const isShotAt = Boolean((answer.shots.outline ?? answer.shots.squares)?.length);
  const icon = html`<${Icon} name="threat" size=${16} />`;
  const words = html`<span>
      ${answer.threats.length ? t("Hatched: where enemies could get at {name} next turn.", { name }) : t("No enemy in sight threatens {name}.", { name })}
      ${" "}${isShotAt && t("Violet: in range of their shots and abilities.")}
      ${" "}${answer.estimated && t("Their speed is a guess, and only ranges that you have seen count.")}
      ${" "}${answer.partial && t("Only the nearest are shown.")}
    </span>`;
  return compact.value
    ? html`<details class="floating threat-key"><summary>${icon}${t("Threats")}</summary>${words}</details>`
    : html`<p class="floating threat-legend" role="status">${icon}${words}</p>`;
}

export function ReachSetting() {
  return html`<${Switch} label=${t("Where a model can go")} checked=${showReach.value}
    onChange=${setterOf(showReach)} />`;
}

/** @param {{model: Model}} props */
export function ChargeMenu({ model }) {
  const /** @type {{id: string, cost: number, kind: string}[]} */ enemies = chargeable.value?.enemies ?? [];
  const charges = mover.value === model.id ? enemies.filter(({ kind }) => kind !== "contact") : [];
  if (!charges.length) return null;
  return html`<${Menu} label=${t("Charge")} text=${t("Charge")} icon="sword">
    ${charges.map(({ id, cost }) => {
      const enemy = modelById(id);
      const plan = () => propose({ type: "go_and_attack", model: model.id, targets: [id] });
      const text = enemy && t("{name} ({cost})", { name: nameOf(enemy), cost: formatLength(cost) });
      return enemy && html`<${MenuItem} key=${id} icon="target" onClick=${plan}>${text}<//>`;
    })}
  <//>`;
}

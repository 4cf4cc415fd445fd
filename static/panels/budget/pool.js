/** The speed pool: a gauge, what the points would still buy, and the reckless switch. */

import { computed } from "@preact/signals";
import { squareSize } from "../../board/bases.js";
import { drag, ruled } from "../../board/drag.js";
import { formatNumber, t, tn } from "../../i18n.js";
import { locale } from "../../net/boot.js";
import { view } from "../../net/session.js";
import { moveOptions } from "../../state.js";
import { revise } from "../../tools/plan.js";
import { Button, html, useQuery } from "../../ui/index.js";

/** @import { Model } from "../../net/types.js" */
/** @import { PoolPrice as Price } from "../../net/types.js" */

const alternatives = new Intl.ListFormat(locale, { type: "disjunction" });

/** @type {Record<string, (count: number) => string>} */
const PURCHASES = {
  attack: (count) => tn("{n} attack", "{n} attacks", count),
  spell: () => t("a spell"),
  skill: () => t("a skill"),
  defend: () => t("a defence"),
};

/** Such as "4 left: 1 attack or a spell". @type {(points: number, prices: Price[]) => string} */
function stillBuys(points, prices) {
  const bought = prices.flatMap(({ action, cost, most }) => {
    const count = Math.min(cost ? Math.floor(points / cost + 1e-9) : Infinity, most ?? 1);
    return count > 0 ? [PURCHASES[action](count)] : [];
  });
  const left = formatNumber(points);
  return bought.length
    ? t("{left} left: {actions}", { left, actions: alternatives.format(bought) })
    : t("{left} left: no action", { left });
}

/** What a drag would spend is hatched. @param {{model: Model}} props */
export function PoolGauge({ model }) {
  const { left, full } = model.budget?.pool ?? { left: 0, full: 0 };
  const planned = ruled.value?.model === model.id ? ruled.value.ruling?.left : null;
  const after = typeof planned === "number" ? Math.min(left, planned / squareSize.value) : left;
  const share = (/** @type {number} */ points) => ({ width: `${full ? (100 * points) / full : 0}%` });
  return html`<div class="pool-gauge">
    <div class="row">
      <span class="grow hint">${t("Speed pool")}</span>
      <strong class="numeric">${formatNumber(after)} / ${formatNumber(full)}</strong>
    </div>
    <div class="pool-bar" role="meter" aria-label=${t("Speed pool")} aria-valuemin="0" aria-valuemax=${full} aria-valuenow=${after}>
      <span style=${share(after)}></span><span class="planned" style=${share(left - after)}></span>
    </div>
  </div>`;
}

// Recklessness is a choice for one turn, and must not linger for the next model.
const turn = computed(() => `${view.value?.turn_id} ${view.value?.rules.budget}`);
turn.subscribe(() => {
  const { reckless, ...others } = moveOptions.peek();
  if (reckless) moveOptions.value = others;
});

export function RecklessButton() {
  const { reckless, ...others } = moveOptions.value;
  const toggle = () => {
    moveOptions.value = reckless ? others : { ...others, reckless: true };
    if (drag.value) revise({ fixed: undefined });
  };
  return html`<${Button} small icon="bolt" pressed=${Boolean(reckless)} onClick=${toggle}
    data-tip=${t("Ignore poor visibility, notice nothing, and risk a fall.")}>${t("Reckless")}<//>`;
}

/** In the ruling's bubble. @param {{drag: import("../../board/drag.js").Drag}} props */
export function PoolForecast({ drag: { model, ruling } }) {
  const hasPool = Boolean(view.value.models[model]?.budget?.pool);
  const sheet = useQuery(hasPool ? { type: "pool_sheet", model } : null);
  if (!sheet || !ruling?.legal || typeof ruling.left !== "number") return null;
  return html`<p class="pool-forecast">${stillBuys(ruling.left / squareSize.value, sheet.actions)}</p>`;
}

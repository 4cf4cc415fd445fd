/** The forecast: starting one, following it, and what it found. */

import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t, tn } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { online, view } from "../../net/session.js";
import { preference } from "../../state.js";
import { Button, Empty, html, Meter, Section, Select, setterOf } from "../../ui/index.js";
import { sideName } from "../models/describe.js";
import { Falls, Outcomes } from "./figures.js";
import { EVERYBODY, heatOf, latest, refresh, runs, start, stop } from "./runs.js";

/** @import { ForecastView } from "../../net/types.js" */

const POLL_MS = 600;
const SIZES = [50, 200, 1000];
const fights = preference("forecast-fights", 200);

/** Asks again when the table has changed, and all the while that a forecast runs. A lost request is simply repeated. */
function useRefreshing() {
  const seq = useComputed(() => online.value && view.value.seq).value;
  const running = latest.value?.running;
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      if (!wanted) return;
      await refresh().catch(() => {});
      if (running) setTimeout(ask, POLL_MS);
    };
    if (seq !== false) ask();
    return () => {
      wanted = false;
    };
  }, [seq, running]);
}

/** @param {{run?: ForecastView}} props */
function Controls({ run }) {
  if (run?.running) {
    const progress = t("{played} of {wanted} fights", { played: run.fights, wanted: run.wanted });
    return html`<div class="row">
      <div class="forecast-progress grow">
        <span class="numeric">${progress}</span>
        <${Meter} label=${progress} value=${run.fights} max=${run.wanted} />
      </div>
      <${Button} icon="close" onClick=${() => stop(run)}>${t("Stop")}<//>
    </div>`;
  }
  const options = SIZES.map((n) => ({ value: n, label: tn("{n} fight", "{n} fights", n) }));
  return html`<div class="forecast-start row">
    <${Select} label=${t("How many fights")} hideLabel value=${fights.value} options=${options}
      onChange=${setterOf(fights)} />
    <${Button} kind="primary" icon="forecast" onClick=${() => start(fights.value)}>${run ? t("Run again") : t("Run the forecast")}<//>
  </div>`;
}

/** @param {{run: ForecastView}} props */
function Status({ run }) {
  const { fights: n, from_round: round } = run;
  const played = round
    ? tn("{n} fight, on from round {round}.", "{n} fights, on from round {round}.", n, { round })
    : tn("{n} fight, from a fresh initiative.", "{n} fights, each from a fresh initiative.", n);
  return html`<p class="hint" role="status">
    ${!run.running && `${played} ${run.failure ?? ""} `}
    ${run.outdated && html`<strong>${t("The table has changed since. Run it again to see both.")}</strong>`}
  </p>`;
}

/** @param {{run: ForecastView}} props */
function Watch({ run }) {
  const address = (/** @type {number | null} */ fight) => `/gm/${boot.table}/replay?forecast=${run.id}&fight=${fight}`;
  if (run.typical === null) return null;
  return html`<div class="row wrap">
    <${Button} small icon="play" href=${address(run.typical)}>${t("A typical fight")}<//>
    <${Button} small icon="play" href=${address(run.worst)}>${t("The worst for {side}", { side: sideName(run.sides[0].side) })}<//>
  </div>`;
}

/** @param {{run: ForecastView}} props */
function HeatChoice({ run }) {
  const options = [
    { value: EVERYBODY, label: t("Everybody") },
    ...run.sides.map(({ side }) => ({ value: side, label: sideName(side) })),
    { value: null, label: t("Nobody") },
  ];
  return html`<${Select} label=${t("Show on the board where they fall")} value=${heatOf.value} options=${options}
    onChange=${setterOf(heatOf)} />`;
}

/** @param {{run: ForecastView}} props */
const Limits = ({ run }) => html`<${Section} title=${t("What it cannot judge")}>
  <ul class="forecast-limits">
    <li>${t("People play differently from the computer: they talk, bargain, run away and think of things that it does not.")}</li>
    ${run.unjudged.map((text) => html`<li>${text}</li>`)}
  </ul>
<//>`;

export function ForecastPanel() {
  useRefreshing();
  const run = latest.value;
  if (!run) {
    const text = t(
      "The computer plays this encounter many times, on this map and by these rules. The table stays as it is.",
    );
    return html`<${Empty} icon="forecast" title=${t("How will it go?")} text=${text} /><${Controls} />`;
  }
  return html`<${Controls} run=${run} />
    <${Status} run=${run} />
    <${Outcomes} runs=${runs.value} />
    <${Watch} run=${run} />
    <${Falls} runs=${runs.value} />
    <${HeatChoice} run=${run} />
    <${Limits} run=${run} />`;
}

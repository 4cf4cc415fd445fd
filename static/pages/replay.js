/** The GM steps through a table's history, or a forecast's fight, on the ordinary board. It has no connection here. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { shortened, t } from "../i18n.js";
import { api, tablePath } from "../net/api.js";
import { boot } from "../net/boot.js";
import { view } from "../net/view.js";
import { resumeFrom } from "../panels/keeping/checkpoints.js";
import { Entry } from "../panels/log/entry.js";
import { storyOf } from "../panels/log/story.js";
import { insets } from "../state.js";
import { attempt, Button, html, IconButton, Slot } from "../ui/index.js";
import { loadFeatures } from "../ui/registry.js";
import { mount, Splash } from "./mount.js";

const STEP_MS = 1600;
const INSETS = { top: 72, right: 0, bottom: 290, left: 0 };

const wish = new URLSearchParams(location.search);
/** The path of the forecast's fight that is watched, if one is. */
const fight = wish.has("forecast") && `/forecasts/${Number(wish.get("forecast"))}/fights/${Number(wish.get("fight"))}`;

/** The seq of each moment, from the opening position on. @type {number[]} */
let moments = [];
const position = signal(0);
const playing = signal(false);
let fetching = false;

/** One request is in flight at a time, and a scrub shows wherever it has got to. @param {number} wanted */
async function goTo(wanted) {
  position.value = Math.max(0, Math.min(wanted, moments.length - 1));
  if (fetching) return;
  fetching = true;
  for (let shown = -1; shown !== position.value; ) {
    shown = position.value;
    await attempt(() => show(moments[shown]));
  }
  fetching = false;
}

/** An unchanged map keeps its identity, or the board would paint it afresh at every step. @param {number} seq */
async function show(seq) {
  const [old, fresh] = [view.peek(), await api.get(tablePath(fight ? `${fight}/${seq}` : `?seq=${seq}`))];
  view.value = JSON.stringify(old?.map) === JSON.stringify(fresh.map) ? { ...fresh, map: old.map } : fresh;
}

/** @param {number} wanted */
function scrubTo(wanted) {
  playing.value = false;
  goTo(wanted);
}

function togglePlaying() {
  playing.value = !playing.value;
  if (playing.value) goTo((position.value + 1) % moments.length);
}

function Controls() {
  const [at, last] = [position.value, moments.length - 1];
  useEffect(() => {
    if (at === last) playing.value = false;
    const timer = playing.value ? setTimeout(() => goTo(at + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at, playing.value]);
  const { log, name, round } = view.value;
  const entry = at > 0 && log.at(-1);
  const progress = t("Step {step} of {steps}", { step: at, steps: last });
  const resume = () => resumeFrom(moments[at], t("{name} (from step {step})", { name: shortened(name, 90), step: at }));
  return html`<section class="replay floating stack" aria-label=${t("Replay")}>
    <div class="replay-story" aria-live="polite" tabindex="0">
      ${entry ? html`<${Entry} entry=${entry} parts=${storyOf(log).get(entry.seq)} />` : html`<p class="muted">${last ? t("The opening position.") : t("Nothing has happened yet")}</p>`}
    </div>
    <input type="range" min="0" max=${last} value=${at} aria-label=${t("Replay")} aria-valuetext=${progress}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => scrubTo(event.currentTarget.valueAsNumber)} />
    <div class="row wrap">
      <${IconButton} icon="left" label=${t("Previous step")} disabled=${at === 0} onClick=${() => scrubTo(at - 1)} />
      <${IconButton} kind="primary" icon=${playing.value ? "pause" : "play"} disabled=${!last}
        label=${playing.value ? t("Pause") : t("Play the replay")} onClick=${togglePlaying} />
      <${IconButton} icon="right" label=${t("Next step")} disabled=${at === last} onClick=${() => scrubTo(at + 1)} />
      <span class="replay-progress hint numeric">${progress}${round && ` · ${t("Round {round}", { round })}`}</span>
      ${!fight && html`<${Button} icon="copy" onClick=${resume}>${t("Resume as a new table")}<//>`}
    </div>
  </section>`;
}

const tableName = () => view.value.name || t("Untitled table");

const Replay = () => html`<main class="table-page">
  <div class="board-slot"><${Slot} name="board" /></div>
  <div class="replay-hud">
    <header class="header-start floating">
      <${IconButton} icon="back" label=${t("Back to the table")} href="/gm/${boot.table}${fight ? "#forecast" : ""}" />
      <h1 class="truncate">${fight ? t("Forecast: {name}", { name: tableName() }) : t("Replay: {name}", { name: tableName() })}</h1>
    </header>
    <${Controls} />
  </div>
</main>`;

if (fight) mount(() => html`<${Splash} title=${t("Playing the fight again…")} />`);
try {
  moments = [...new Set([0, ...(await api.get(tablePath(fight || "/replay"))).steps])];
  await show(moments[0]);
  insets.value = INSETS;
  await loadFeatures(["/static/features/board.js", "/static/board/layers/fog.js", "/static/board/layers/lighting.js"]);
  mount(Replay);
} catch (error) {
  mount(
    () => html`<${Splash} title=${t("This page cannot be shown")}><p>${/** @type {Error} */ (error).message}</p><//>`,
  );
}

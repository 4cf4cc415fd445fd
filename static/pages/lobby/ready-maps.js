/** The encounters that come with Refrega. One press makes a table of one and opens it. */

import { t, tn } from "../../i18n.js";
import { api } from "../../net/api.js";
import { practise } from "../../panels/lesson/practice.js";
import { gameOf } from "../../panels/rules/game-names.js";
import { attempt, Badge, Button, html, Icon } from "../../ui/index.js";
import { Thumbnail } from "./thumbnail.js";

/** @typedef {{id: string, name: string, description: string, preset: string, surface: string, scenes?: number}} ReadyMap */

const FIRST_MAP = "the-ford";

let starting = false;

/** @param {string} path Makes the table. @param {(made: import("../../net/types.js").Json) => string} pageOf */
async function open(path, pageOf) {
  if (starting) return;
  starting = true;
  const made = await attempt(() => api.post(path));
  starting = false;
  if (made) location.assign(pageOf(made));
}

/** @param {string} mapId */
const start = (mapId) => open(`/maps/${mapId}/tables`, ({ id }) => `/gm/${id}`);

/** @param {{map: string} & Record<string, any>} props */
const SoloButton = ({ map, ...rest }) =>
  html`<${Button} icon="computer" onClick=${() => open(`/maps/${map}/solo`, ({ table }) => `/play/${table}`)} ...${rest}>
    ${t("Play against the computer")}
  <//>`;

/** @param {{map: string}} props */
const MapPicture = ({ map }) => html`<${Thumbnail} load=${() => api.get(`/maps/${map}`)} />`;

/** @param {{kind?: string}} props */
const LessonButton = ({ kind }) =>
  html`<${Button} kind=${kind} icon="star" onClick=${practise}>${t("Learn it in two minutes")}<//>`;

/** What a new GM sees in place of their tables. */
export function Welcome() {
  return html`<section class="welcome">
    <div class="stack">
      <h2>${t("A tabletop with a referee in it")}</h2>
      <p>${t("Drag a model, and the referee measures the move, minds the zones and tells you why not. You have the last word.")}</p>
      <div class="row wrap">
        <${Button} kind="primary" icon="play" onClick=${() => start(FIRST_MAP)}>${t("Play the first skirmish")}<//>
        <${LessonButton} />
        <${SoloButton} map=${FIRST_MAP} kind="quiet" />
      </div>
    </div>
    <${MapPicture} map=${FIRST_MAP} />
  </section>`;
}

/** @param {{maps: ReadyMap[], campaigns: ReadyMap[], offerLesson: boolean}} props */
export function ReadyMaps({ maps, campaigns, offerLesson }) {
  const sorted = [...campaigns, ...maps].sort((a, b) => Number(b.id === FIRST_MAP) - Number(a.id === FIRST_MAP));
  return html`<section class="lobby-section">
    <div class="lobby-heading"><h2>${t("Ready to play")}</h2>${offerLesson && html`<${LessonButton} kind="quiet" />`}</div>
    <ul class="ready-maps">
      ${sorted.map(
        (map) => html`<li key=${map.id} class="ready-map lobby-card">
          <${MapPicture} map=${map.id} />
          <div class="stack tight">
            <p class="ready-map-game">${gameOf(map)}</p>
            <h3><button type="button" class="card-link row" onClick=${() => start(map.id)}>
              <span class="grow">${map.name}</span><${Icon} name="forward" />
            </button></h3>
            <p class="hint">${map.description}</p>
            ${
              map.scenes
                ? html`<span class="solo-button"><${Badge} tone="accent" icon="scenes">${tn("Campaign of {n} scene", "Campaign of {n} scenes", map.scenes)}<//></span>`
                : html`<${SoloButton} map=${map.id} small class="solo-button" aria-description=${map.name} />`
            }
          </div>
        </li>`,
      )}
    </ul>
  </section>`;
}

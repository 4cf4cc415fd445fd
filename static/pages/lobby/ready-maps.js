/** The encounters that come with Refrega. One press makes a table of one and opens it. */

import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { LESSON_MAP } from "../../panels/lesson/progress.js";
import { attempt, Button, html, Icon } from "../../ui/index.js";
import { gameOf } from "./games.js";
import { Thumbnail } from "./thumbnail.js";

/** @typedef {{id: string, name: string, description: string, preset: string, surface: string}} ReadyMap */

let starting = false;

/** @param {string} mapId @param {string} [fragment] */
async function start(mapId, fragment = "") {
  if (starting) return;
  starting = true;
  const made = await attempt(() => api.post(`/maps/${mapId}/tables`));
  starting = false;
  if (made) location.assign(`/gm/${made.id}${fragment}`);
}

/** @param {{map: string}} props */
const MapPicture = ({ map }) => html`<${Thumbnail} load=${() => api.get(`/maps/${map}`)} />`;

/** @param {{kind?: string}} props */
const LessonButton = ({ kind }) =>
  html`<${Button} kind=${kind} icon="star" onClick=${() => start(LESSON_MAP, "#lesson")}>${t("Learn it in two minutes")}<//>`;

/** What a new GM sees in place of their tables. */
export function Welcome() {
  return html`<section class="welcome">
    <div class="stack">
      <h2>${t("A tabletop with a referee in it")}</h2>
      <p>${t("Drag a model, and the referee measures the move, minds the zones and tells you why not. You have the last word.")}</p>
      <div class="row wrap">
        <${Button} kind="primary" icon="play" onClick=${() => start(LESSON_MAP)}>${t("Play the first skirmish")}<//>
        <${LessonButton} />
      </div>
    </div>
    <${MapPicture} map=${LESSON_MAP} />
  </section>`;
}

/** @param {{maps: ReadyMap[], offerLesson: boolean}} props */
export function ReadyMaps({ maps, offerLesson }) {
  const lessonFirst = maps.toSorted((a, b) => Number(b.id === LESSON_MAP) - Number(a.id === LESSON_MAP));
  return html`<section class="lobby-section">
    <div class="lobby-heading"><h2>${t("Ready to play")}</h2>${offerLesson && html`<${LessonButton} kind="quiet" />`}</div>
    <ul class="ready-maps">
      ${lessonFirst.map(
        (map) => html`<li key=${map.id} class="ready-map lobby-card">
          <${MapPicture} map=${map.id} />
          <div class="stack tight">
            <p class="ready-map-game">${gameOf(map)}</p>
            <h3><button type="button" class="card-link row" onClick=${() => start(map.id)}>
              <span class="grow">${map.name}</span><${Icon} name="forward" />
            </button></h3>
            <p class="hint">${map.description}</p>
          </div>
        </li>`,
      )}
    </ul>
  </section>`;
}

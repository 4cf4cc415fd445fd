/** All the scenes of the campaign: finding one, and putting them in order. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import {
  askText,
  Button,
  confirmDialog,
  Dialog,
  html,
  Menu,
  MenuItem,
  matches,
  openDialog,
  Switch,
  TextField,
} from "../../ui/index.js";
import { restoreScene } from "../keeping/backups.js";
import { openAddScene } from "./add-scene.js";
import { downloadBackup, renameCampaign } from "./keeping.js";
import { Marks } from "./marks.js";
import { openSending } from "./sending.js";
import { addressOf, campaign, campaignPath, goTo, isHere, isOnScreen, scenes, titleOf } from "./state.js";

/** @import { SceneView } from "../../net/types.js" */

const SEARCHED_FROM = 8;

export const openScenes = () => openDialog((close) => html`<${SceneList} close=${close} />`);

/** @param {{close: () => void}} props */
function SceneList({ close }) {
  const [words, setWords] = useState("");
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }), []);
  if (!campaign.value) return null;
  const { id, name, screen, party } = campaign.value;
  const found = scenes.value.filter((scene) =>
    matches(words, titleOf(scene), ...scene.characters.map(({ name }) => name)),
  );
  /** @param {KeyboardEvent} event */
  const openFirst = ({ key }) => key === "Enter" && list.current?.querySelector("a")?.click();
  const actions = html`<${Menu} label=${t("More for {name}", { name })}>
      <${MenuItem} icon="edit" onClick=${() => renameCampaign({ id, name })}>${t("Rename the campaign")}<//>
      <${MenuItem} icon="download" onClick=${() => downloadBackup({ id, name })}>${t("Back up the campaign")}<//>
    <//>
    <${Button} kind="primary" icon="plus" onClick=${() => void openAddScene()}>${t("Add a scene")}<//>`;
  return html`<${Dialog} title=${name} onClose=${close} actions=${actions}>
    ${
      scenes.value.length >= SEARCHED_FROM &&
      html`<${TextField} type="search" hideLabel label=${t("Find a scene or a character")}
        placeholder=${t("Find a scene or a character")} value=${words} onInput=${setWords} onKeyDown=${openFirst} />`
    }
    <ul ref=${list} class="list scene-list">
      ${found.map((scene) => html`<${Row} key=${scene.table} scene=${scene} close=${close} />`)}
      ${!found.length && html`<li class="muted">${t("No scene matches.")}</li>`}
    </ul>
    <${Switch} label=${t("The shared screen follows the party")} checked=${!screen}
      onChange=${(/** @type {boolean} */ on) => api.patch(campaignPath(), { screen: on ? null : party })} />
  <//>`;
}

/** @param {{scene: SceneView, close: () => void}} props */
function Row({ scene, close }) {
  const opens = !isHere(scene) && !scene.damaged;
  return html`<li aria-current=${isHere(scene) ? "page" : undefined}>
    <${opens ? "a" : "div"} class="scene-link grow" href=${opens ? addressOf(scene.table) : undefined}>
      <strong class="truncate">${titleOf(scene)}</strong>
      <span class="row wrap"><${Marks} scene=${scene} spelt /></span>
    <//>
    ${scene.damaged && html`<${Button} small icon="history" onClick=${() => restoreScene(scene.table)}>${t("Restore")}<//>`}
    <${SceneMenu} scene=${scene} close=${close} />
  </li>`;
}

/** @param {{scene: SceneView, close: () => void}} props */
function SceneMenu({ scene, close }) {
  const { table, damaged } = scene;
  const order = scenes.value.map((each) => each.table);
  const place = order.indexOf(table);
  /** @param {number} to */
  const moveTo = (to) => api.patch(campaignPath(), { order: order.toSpliced(place, 1).toSpliced(to, 0, table) });
  const rename = async () => {
    const name = await askText({ title: t("Rename"), label: t("Name"), value: scene.name, maxLength: 120 });
    if (name) await api.patch(`/tables/${table}`, { name });
  };
  const send = () => {
    close();
    openSending({ table });
  };
  return html`<${Menu} label=${t("More for {name}", { name: titleOf(scene) })}>
    ${
      !damaged &&
      html`<${MenuItem} icon="users" onClick=${send}>${t("Send characters there…")}<//>
        <${MenuItem} icon="screen" disabled=${isOnScreen(scene)} onClick=${() => api.patch(campaignPath(), { screen: table })}>
          ${t("Show on the shared screen")}
        <//>
        <${MenuItem} icon="edit" onClick=${rename}>${t("Rename")}<//>`
    }
    ${place > 1 && html`<${MenuItem} icon="to-top" onClick=${() => moveTo(0)}>${t("Move to the top")}<//>`}
    ${place > 0 && html`<${MenuItem} icon="up" onClick=${() => moveTo(place - 1)}>${t("Move up the list")}<//>`}
    ${place < order.length - 1 && html`<${MenuItem} icon="down" onClick=${() => moveTo(place + 1)}>${t("Move down the list")}<//>`}
    ${order.length > 1 && html`<${MenuItem} icon="trash" danger onClick=${() => remove(scene)}>${t("Remove from the campaign")}<//>`}
  <//>`;
}

/** @param {SceneView} scene */
async function remove(scene) {
  const question = {
    title: t("Remove “{name}” from the campaign?", { name: titleOf(scene) }),
    text: t("It is kept among your archived tables. Stairs that lead to it lead nowhere until you add it again."),
    submit: t("Remove"),
    danger: true,
  };
  if (!(await confirmDialog(question))) return;
  const { party } = await api.delete(campaignPath(`/scenes/${scene.table}`));
  if (isHere(scene)) goTo(party);
}

/** A campaign in the lobby: one card, with its scenes. */

import { useState } from "preact/hooks";
import { formatDate, t, tn } from "../../i18n.js";
import { api } from "../../net/api.js";
import { agreesToJoin, downloadBackup, renameCampaign } from "../../panels/campaign/keeping.js";
import { titleOf } from "../../panels/campaign/state.js";
import { restoreScene } from "../../panels/keeping/backups.js";
import {
  Badge,
  Button,
  Dialog,
  html,
  Menu,
  MenuItem,
  openDialog,
  Switch,
  TextField,
  togglerOf,
} from "../../ui/index.js";
import { ArchiveItem, RestoreButton } from "./archiving.js";
import { Thumbnail } from "./thumbnail.js";

/**
 * @import { Saved } from "./saved-tables.js"
 * @typedef {{table: string, name: string, characters: string[], damaged: unknown}} Scene
 * @typedef {{id: string, name: string, archived: boolean, updated: number, party: string, scenes: Scene[],
 *   mended: number | null}} Campaign
 */

const SCENES_SHOWN = 4;

/** @param {{campaign: Campaign, online: number, reload: () => Promise<void>}} props */
export function CampaignCard({ campaign, online, reload }) {
  const { id, name, archived, scenes, party, updated, mended } = campaign;
  const sound = scenes.filter((scene) => !scene.damaged);
  const first = archived ? undefined : (sound.find(({ table }) => table === party) ?? sound[0])?.table;
  const shown = scenes.filter((scene, place) => place < SCENES_SHOWN || scene.characters.length || scene.damaged);
  const item = { path: `/campaigns/${id}`, name, archived };
  return html`<li class="saved-table lobby-card">
    <${Thumbnail} load=${first ? () => api.get(`/tables/${first}`) : undefined} icon=${archived ? "archive" : "map"} />
    <div class="grow stack tight">
      <h3 class="truncate">${first ? html`<a class="card-link" href="/gm/${first}">${name}</a>` : name}</h3>
      <p class="hint">${tn("Campaign of {n} scene", "Campaign of {n} scenes", scenes.length)}<br />${formatDate(updated)}</p>
      ${
        !archived &&
        html`<ul class="campaign-scenes" aria-label=${t("Scenes")}>
          ${shown.map((scene) => html`<li key=${scene.table}><${SceneButton} scene=${scene} /></li>`)}
        </ul>`
      }
      ${mended && html`<p class="notice warn">${t("Its file was damaged, and has been rebuilt from the scenes. Check their order and the house rules.")} <${Button} small onClick=${() => api.patch(item.path, {}).then(reload)}>${t("OK")}<//></p>`}
      <div class="row wrap">
        ${online > 0 && html`<${Badge} tone="good">${tn("{n} player online", "{n} players online", online)}<//>`}
        ${archived && html`<${RestoreButton} item=${item} reload=${reload} />`}
      </div>
    </div>
    <${Menu} label=${t("More for {name}", { name })}>
      <${MenuItem} icon="edit" onClick=${() => renameCampaign(campaign).then(reload)}>${t("Rename")}<//>
      <${MenuItem} icon="download" onClick=${() => downloadBackup(campaign)}>${t("Back up the campaign")}<//>
      <${ArchiveItem} item=${item} reload=${reload} />
    <//>
  </li>`;
}

/** @param {{scene: Scene}} props */
function SceneButton({ scene }) {
  const name = titleOf(scene);
  return scene.damaged
    ? html`<${Button} small kind="danger" icon="warning" onClick=${() => restoreScene(scene.table)}>
        <span class="truncate">${t("Damaged: {name}", { name })}</span>
      <//>`
    : html`<${Button} small href="/gm/${scene.table}" icon=${scene.characters.length ? "user" : undefined}>
        <span class="truncate">${name}</span>
      <//>`;
}

/** Makes a campaign of a table, and of any others that the GM ticks. @param {Saved} table @param {Saved[]} others */
export function openNewCampaign(table, others) {
  return openDialog((close) => {
    const [name, setName] = useState(table.name);
    const [joining, setJoining] = useState(/** @type {string[]} */ ([]));

    const create = async () => {
      const tables = [table.id, ...joining];
      if (!(await agreesToJoin(tables))) return;
      await api.post("/campaigns", { name: name.trim(), tables });
      close();
    };
    return html`<${Dialog} title=${t("Make a campaign")} submit=${t("Create")} onClose=${close} onSubmit=${create}>
      <${TextField} label=${t("Name")} value=${name} onInput=${setName} required maxlength="120" pattern=".*\\S.*" autofocus />
      <p class="muted">${t("“{name}” becomes its first scene, and gives it the house rules and the invitation.", { name: table.name })}</p>
      ${others.length > 0 && html`<h3>${t("More scenes")}</h3>`}
      ${others.map(({ id, name: label }) => html`<${Switch} key=${id} label=${label} checked=${joining.includes(id)} onChange=${togglerOf(joining, id, setJoining)} />`)}
    <//>`;
  });
}

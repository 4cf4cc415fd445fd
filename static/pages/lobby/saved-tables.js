import { formatDate, shortened, t, tn } from "../../i18n.js";
import { api } from "../../net/api.js";
import { openBackups } from "../../panels/keeping/backups.js";
import { openExports } from "../../panels/keeping/exports.js";
import { gameOf } from "../../panels/rules/game-names.js";
import { askText, Badge, Button, html, Menu, MenuItem, Section } from "../../ui/index.js";
import { ArchiveItem, RestoreButton } from "./archiving.js";
import { CampaignCard, openNewCampaign } from "./campaigns.js";
import { Thumbnail } from "./thumbnail.js";

/**
 * @import { Campaign } from "./campaigns.js"
 * @typedef {{id: string, name: string, archived: boolean, updated: number, preset: string, surface: string,
 *   round: number | null, models: number, online: number, damaged: string | null, solo: boolean, join_code: string,
 *   campaign: string | null}} Saved
 * @typedef {{table: Saved, free: Saved[], reload: () => Promise<void>}} Props `free` are the tables that could become scenes.
 */

/** @param {Saved} table */
const itemOf = (table) => ({ ...table, path: `/tables/${table.id}` });

/** @param {{tables: Saved[], campaigns: Campaign[], reload: () => Promise<void>}} props */
export function SavedTables({ tables, campaigns, reload }) {
  const lone = tables
    .filter((table) => !table.campaign)
    .map((table) => ({ ...table, name: table.name || t("Untitled table") }));
  const free = lone.filter(({ archived, damaged, solo }) => !(archived || damaged || solo));
  const newestFirst = [...lone, ...campaigns].sort((a, b) => b.updated - a.updated);
  /** @param {Campaign} campaign */
  const onlineIn = ({ id }) => tables.reduce((sum, table) => sum + (table.campaign === id ? table.online : 0), 0);
  /** @param {Saved | Campaign} one */
  const card = (one) =>
    "scenes" in one
      ? html`<${CampaignCard} key=${one.id} campaign=${one} online=${onlineIn(one)} reload=${reload} />`
      : html`<${Card} key=${one.id} table=${one} free=${free} reload=${reload} />`;
  /** @param {boolean} archived */
  const cards = (archived) =>
    html`<ul class="saved-tables">${newestFirst.filter((one) => one.archived === archived).map(card)}</ul>`;
  return html`<section class="lobby-section">
    <div class="lobby-heading"><h2>${t("Your tables")}</h2></div>
    ${newestFirst.every((one) => one.archived) ? html`<p class="muted">${t("All your tables are archived. Start a new one below.")}</p>` : cards(false)}
    ${newestFirst.some((one) => one.archived) && html`<${Section} title=${t("Archived tables")} folded>${cards(true)}<//>`}
  </section>`;
}

/** @param {Props} props */
function Card({ table, free, reload }) {
  const { id, name, archived, damaged, round, online, solo } = table;
  // The join link takes a seated player straight to the table, and seats any other.
  const page = solo ? `/join/${table.join_code}` : `/gm/${id}`;
  const opens = !archived && !damaged;
  return html`<li class="saved-table lobby-card">
    <${Thumbnail} load=${opens ? () => api.get(`/tables/${id}`) : undefined} icon=${damaged ? "warning" : archived ? "archive" : "map"} />
    <div class="grow stack tight">
      <h3 class="truncate">${opens ? html`<a class="card-link" href=${page}>${name}</a>` : name}</h3>
      <p class="hint">${damaged ?? html`${gameOf(table)}<br />${formatDate(table.updated)}`}</p>
      <div class="row wrap">
        ${opens && round && html`<${Badge} tone="accent" icon="sword">${t("Round {round}", { round })}<//>`}
        ${solo && html`<${Badge} icon="computer">${t("Without a GM")}<//>`}
        ${online > 0 && html`<${Badge} tone="good">${tn("{n} player online", "{n} players online", online)}<//>`}
        ${damaged && html`<${Button} small icon="history" onClick=${() => openBackups(id)}>${t("Restore from a backup")}<//>`}
        ${archived && html`<${RestoreButton} item=${itemOf(table)} reload=${reload} />`}
      </div>
    </div>
    <${TableMenu} ...${{ table, free, reload }} />
  </li>`;
}

/** @param {Props} props */
function TableMenu({ table, free, reload }) {
  const { id, name, archived, damaged } = table;
  const rename = async () => {
    const chosen = await askText({ title: t("Rename"), label: t("Name"), value: name, maxLength: 120 });
    if (chosen) await api.patch(`/tables/${id}`, { name: chosen }).then(reload);
  };
  const duplicate = () =>
    api.post(`/tables/${id}/duplicate`, { name: t("{name} (copy)", { name: shortened(name, 100) }) }).then(reload);
  const others = free.filter((other) => other !== table);
  return html`<${Menu} label=${t("More for {name}", { name })}>
    ${
      !damaged &&
      !archived &&
      html`<${MenuItem} icon="edit" onClick=${rename}>${t("Rename")}<//>
        <${MenuItem} icon="copy" onClick=${duplicate}>${t("Duplicate")}<//>
        <${MenuItem} icon="play" href="/gm/${id}/replay">${t("Replay")}<//>
        <${MenuItem} icon="download" onClick=${() => openExports(table)}>${t("Export")}<//>`
    }
    ${free.includes(table) && html`<${MenuItem} icon="scenes" onClick=${() => openNewCampaign(table, others).then(reload)}>${t("Make a campaign")}<//>`}
    <${MenuItem} icon="history" onClick=${() => openBackups(id)}>${t("Automatic backups")}<//>
    <${ArchiveItem} item=${itemOf(table)} reload=${reload} />
  <//>`;
}

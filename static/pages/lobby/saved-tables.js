import { formatDate, t, tn } from "../../i18n.js";
import { api } from "../../net/api.js";
import { openBackups } from "../../panels/keeping/backups.js";
import { openExports } from "../../panels/keeping/exports.js";
import { askText, Badge, Button, confirmDialog, html, Menu, MenuItem, Section, toast } from "../../ui/index.js";
import { gameOf } from "./games.js";
import { Thumbnail } from "./thumbnail.js";

/**
 * @typedef {{id: string, name: string, archived: boolean, updated: number, preset: string, surface: string,
 *   round: number | null, models: number, online: number, damaged: string | null, solo: boolean, join_code: string}} Saved
 * @typedef {{table: Saved, reload: () => Promise<void>}} Props
 */

/** @param {{tables: Saved[], reload: () => Promise<void>}} props */
export function SavedTables({ tables, reload }) {
  const newestFirst = tables.toSorted((a, b) => b.updated - a.updated);
  /** @param {boolean} archived */
  const cards = (archived) => html`<ul class="saved-tables">
    ${newestFirst
      .filter((table) => table.archived === archived)
      .map(
        (table) =>
          html`<${Card} key=${table.id} table=${{ ...table, name: table.name || t("Untitled table") }} reload=${reload} />`,
      )}
  </ul>`;
  return html`<section class="lobby-section">
    <div class="lobby-heading"><h2>${t("Your tables")}</h2></div>
    ${tables.every((table) => table.archived) ? html`<p class="muted">${t("All your tables are archived. Start a new one below.")}</p>` : cards(false)}
    ${tables.some((table) => table.archived) && html`<${Section} title=${t("Archived tables")} folded>${cards(true)}<//>`}
  </section>`;
}

/** @param {Props} props */
function Card({ table, reload }) {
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
        ${archived && html`<${Button} small onClick=${() => setArchived(table, false, reload)}>${t("Restore")}<//>`}
      </div>
    </div>
    <${TableMenu} table=${table} reload=${reload} />
  </li>`;
}

/** @param {Saved} table @param {boolean} archived @param {Props["reload"]} reload */
async function setArchived(table, archived, reload) {
  await api.patch(`/tables/${table.id}`, { archived });
  await reload();
  const action = { label: t("Undo"), run: () => setArchived(table, false, reload) };
  if (archived) toast(t("“{name}” is archived.", { name: table.name }), { action });
}

/** @param {Props} props */
function TableMenu({ table, reload }) {
  const { id, name, archived, damaged } = table;
  const rename = async () => {
    const chosen = await askText({ title: t("Rename"), label: t("Name"), value: name, maxLength: 120 });
    if (chosen) await api.patch(`/tables/${id}`, { name: chosen }).then(reload);
  };
  const duplicate = () =>
    api.post(`/tables/${id}/duplicate`, { name: t("{name} (copy)", { name: name.slice(0, 100) }) }).then(reload);
  const remove = async () => {
    const title = t("Delete “{name}”?", { name });
    const text = t("Its file moves to the folder “trash” inside Refrega's data folder.");
    if (await confirmDialog({ title, text, submit: t("Delete"), danger: true }))
      await api.delete(`/tables/${id}`).then(reload);
  };
  return html`<${Menu} label=${t("More for {name}", { name })}>
    ${
      !damaged &&
      !archived &&
      html`<${MenuItem} icon="edit" onClick=${rename}>${t("Rename")}<//>
        <${MenuItem} icon="copy" onClick=${duplicate}>${t("Duplicate")}<//>
        <${MenuItem} icon="play" href="/gm/${id}/replay">${t("Replay")}<//>
        <${MenuItem} icon="download" onClick=${() => openExports(table)}>${t("Export")}<//>`
    }
    <${MenuItem} icon="history" onClick=${() => openBackups(id)}>${t("Automatic backups")}<//>
    ${
      archived || damaged
        ? html`<${MenuItem} icon="trash" danger onClick=${remove}>${t("Delete")}<//>`
        : html`<${MenuItem} icon="archive" onClick=${() => setArchived(table, true, reload)}>${t("Archive")}<//>`
    }
  <//>`;
}

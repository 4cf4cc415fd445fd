import { t } from "../../i18n.js";
import { html, NumberField, Select, Switch } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */

/**
 * What the server took the sheet, its header, each column, bare lengths, abilities and the encoding to be, each open to correction.
 * `children` are more settings for the same row.
 * @param {{roster: Json, corrections: Json, onChange: (corrections: Json) => void, children: unknown}} props
 */
export function Guesses({ roster, corrections, onChange, children }) {
  /** @type {{columns: Json[], sheets: string[]}} */
  const { columns, sheets } = /** @type {any} */ (roster);
  const { sheet, turned, encoding } = corrections;
  const letters =
    roster.encoding &&
    html`<${Select} label=${t("Text encoding")} value=${roster.encoding} options=${roster.encodings}
      onChange=${(/** @type {string} */ name) => onChange({ ...corrections, encoding: name })} />`;
  if (!columns.length && !roster.turned) return html`<div class="roster-settings">${letters}${children}</div>`;
  const abilities = [
    { value: "scores", label: t("Scores: 14 gives +2") },
    { value: "bonuses", label: t("Bonuses, as written") },
  ];
  const meanings = [
    { value: "", label: t("Leave out") },
    ...roster.meanings,
    { value: "stat", label: t("Another number") },
  ];
  /** A meaning belongs to one column, so it leaves the one that had it. @type {(index: number) => (meaning: string) => void} */
  const mean = (index) => (meaning) => {
    const kept = columns.map((column) => (column.meaning === meaning && meaning !== "stat" ? null : column.meaning));
    onChange({ ...corrections, columns: kept.map((old, i) => (i === index ? meaning || null : old)) });
  };
  return html`<div class="roster-columns" role="group" aria-label=${t("Columns")}>
      ${columns.map(
        ({ title, meaning, samples }, index) =>
          html`<${Select} label=${title} value=${meaning ?? ""} options=${meanings} onChange=${mean(index)} hint=${samples.filter(Boolean).join(" · ")} />`,
      )}
    </div>
    <div class="roster-settings">
      ${
        sheets.length > 1 &&
        html`<${Select} label=${t("Worksheet")} value=${roster.sheet} options=${sheets.map((name) => ({ value: name, label: name }))}
          onChange=${(/** @type {string} */ name) => onChange({ sheet: name })} />`
      }
      <${NumberField} label=${t("Header row")} optional integer min=${1} placeholder=${t("None")} value=${roster.header_row || null}
        onChange=${(/** @type {number | null} */ row) => onChange({ sheet, turned, encoding, header_row: row ?? 0 })} />
      ${
        roster.unit &&
        html`<${Select} label=${t("Unit of plain numbers")} value=${roster.unit} options=${roster.units}
          onChange=${(/** @type {string} */ unit) => onChange({ ...corrections, unit })} />`
      }
      ${
        roster.abilities &&
        html`<${Select} label=${t("Strength, Dexterity and the like")} value=${roster.abilities} options=${abilities}
          onChange=${(/** @type {string} */ chosen) => onChange({ ...corrections, abilities: chosen })} />`
      }
      ${letters}
      ${children}
      <${Switch} label=${t("A creature in each column")} checked=${roster.turned}
        onChange=${(/** @type {boolean} */ on) => onChange({ sheet, encoding, turned: on })} />
    </div>`;
}

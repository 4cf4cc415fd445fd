import { t } from "../../i18n.js";
import { html, NumberField, Select } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */

/**
 * What the server took the sheet, its header, each column and bare lengths to be, each open to correction.
 * `children` are more settings for the same row.
 * @param {{roster: Json, corrections: Json, onChange: (corrections: Json) => void, children: unknown}} props
 */
export function Guesses({ roster, corrections, onChange, children }) {
  /** @type {{columns: Json[], sheets: string[]}} */
  const { columns, sheets } = /** @type {any} */ (roster);
  if (!columns.length) return html`<div class="roster-settings">${children}</div>`;
  const { sheet } = corrections;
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
        onChange=${(/** @type {number | null} */ row) => onChange({ sheet, header_row: row ?? 0 })} />
      ${
        roster.unit &&
        html`<${Select} label=${t("Unit of plain numbers")} value=${roster.unit} options=${roster.units}
          onChange=${(/** @type {string} */ unit) => onChange({ ...corrections, unit })} />`
      }
      ${children}
    </div>`;
}

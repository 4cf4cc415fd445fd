/** Components that only show things. */

import { signal } from "@preact/signals";
import { t } from "../i18n.js";
import { IconButton } from "./button.js";
import { classes, html } from "./html.js";
import { Icon } from "./icons.js";

/** @import { Children } from "./html.js" */
/** @typedef {"accent" | "good" | "warn" | "bad"} Tone */

/** A titled part of a panel. With `folded` (true or false) the reader can fold it. @param {{title: string, actions?: Children, folded?: boolean, children: Children}} props */
export function Section({ title, actions, folded, children }) {
  if (folded !== undefined) {
    return html`<details class="section" open=${!folded}>
      <summary><${Icon} name="right" size=${14} /><h3>${title}</h3></summary>
      <div class="stack">${actions}${children}</div>
    </details>`;
  }
  return html`<section class="section stack">
    <div class="row"><h3 class="grow">${title}</h3>${actions}</div>
    ${children}
  </section>`;
}

/** An empty screen, which says what to do next. @param {{icon: string, title: string, text?: string, children?: Children}} props */
export function Empty({ icon, title, text, children }) {
  return html`<div class="empty">
    <span class="empty-icon"><${Icon} name=${icon} size=${26} /></span>
    <strong>${title}</strong>
    ${text && html`<p>${text}</p>`}
    ${children}
  </div>`;
}

/** @param {{tone?: Tone, icon?: string, children: Children}} props */
export function Badge({ tone, icon, children }) {
  return html`<span class=${classes("badge", tone)}>${icon && html`<${Icon} name=${icon} size=${13} />`}${children}</span>`;
}

/** A bar that is partly full. @param {{label: string, value: number, max: number, tone?: Tone}} props */
export function Meter({ label, value, max, tone }) {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return html`<div class=${classes("meter", tone)} role="meter" aria-label=${label} aria-valuemin="0"
    aria-valuemax=${max} aria-valuenow=${share * max}><span style=${{ width: `${share * 100}%` }}></span></div>`;
}

/**
 * @template Row
 * @param {{label: string, rows: Row[], rowKey?: (row: Row) => string,
 *   columns: {title: string, cell: (row: Row) => Children, numeric?: boolean}[]}} props
 */
export function Table({ label, rows, columns, rowKey }) {
  return html`<div class="table-scroll" role="region" aria-label=${label} tabindex="0">
    <table class="table">
      <thead><tr>
        ${columns.map(({ title, numeric }) => html`<th scope="col" class=${classes(numeric && "numeric")}>${title}</th>`)}
      </tr></thead>
      <tbody>
        ${rows.map(
          (row, index) => html`<tr key=${rowKey?.(row) ?? index}>
            ${columns.map(({ cell, numeric }) => html`<td class=${classes(numeric && "numeric")}>${cell(row)}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** The way to open the rulebook at a rule. The rulebook sets it. */
export const ruleOpener = signal(/** @type {((rule: string) => void) | null} */ (null));

/** Leads from a reason, a note or a log line to its rule, if it has one. @param {{rule?: string | null}} props */
export function RuleLink({ rule }) {
  const open = ruleOpener.value;
  if (!rule || !open) return null;
  return html`<${IconButton} class="rule-link" small icon="book" label=${t("Read the rule")} onClick=${() => open(rule)} />`;
}

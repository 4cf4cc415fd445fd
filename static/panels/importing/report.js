/** What an import read, and what it guessed or skipped. */

import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { Badge, Button, Dialog, FileButton, html, Icon, openDialog } from "../../ui/index.js";
import { GameChoice, lacksGame } from "./game.js";
import { PICTURES, transfer } from "./transfer.js";

/** @import { Json, Remark } from "../../net/types.js" */

/** @param {{warnings: Remark[], label?: string}} props */
export function Warnings({ warnings, label = t("Guessed or skipped") }) {
  if (!warnings.length) return null;
  return html`<ul class="import-warnings" tabindex="0" aria-label=${label}>
    ${warnings.map(({ text }) => html`<li><${Icon} name="warning" size=${16} /><span>${text}</span></li>`)}
  </ul>`;
}

/** The report once the picture that it lacks, if there is one, has been added. @type {(report: Json, table: string, file?: File) => Promise<Json>} */
export async function withPicture(report, table, file) {
  const added = file && report.needs === "picture" && (await transfer(`/tables/${table}/picture`, file));
  if (!added) return report;
  const earlier = report.warnings.filter((/** @type {Remark} */ { code }) => code !== "no_picture");
  const pictured = added.found.filter((/** @type {Remark} */ { code }) => code === "pictured");
  return {
    ...report,
    found: [...report.found, ...pictured],
    needs: added.needs,
    warnings: [...earlier, ...added.warnings],
  };
}

/**
 * Shows a report, and asks for the picture if one is missing.
 * @param {Json} first
 * @param {string} table
 * @param {string} goOn The label of the button that goes on.
 * @returns {Promise<true | undefined>} Whether it was pressed.
 */
export function showReport(first, table, goOn) {
  return openDialog((close) => {
    const [report, setReport] = useState(first);
    const [{ text: title } = { text: t("Imported") }, ...found] = /** @type {Remark[]} */ (report.found ?? []);
    const lacking = report.needs === "picture";
    const add = async (/** @type {File} */ file) => setReport(await withPicture(report, table, file));
    const actions = html`<${Button} kind=${lacking ? undefined : "primary"} onClick=${() => close(true)}>${goOn}<//>
      ${lacking && html`<${FileButton} kind="primary" icon="image" accept=${PICTURES} onFile=${add}>${t("Add the picture")}<//>`}`;
    return html`<${Dialog} title=${title} onClose=${close} actions=${actions}>
      <div class="row wrap">${found.map(({ text }) => html`<${Badge} tone="good" icon="check">${text}<//>`)}</div>
      ${first.kind && lacksGame(first.kind) && html`<${GameChoice} table=${table} />`}
      ${report.warnings.length ? html`<h3>${t("Guessed or skipped")}</h3>` : html`<p>${t("Nothing had to be guessed or skipped.")}</p>`}
      <${Warnings} warnings=${report.warnings} />
    <//>`;
  });
}

/** Shows the report on a table that was just made, and then opens it on what it needs first. @type {(made: Json, open?: string) => Promise<void>} */
export async function reportAndOpen(made, open = t("Open the table")) {
  if (await showReport(made, made.id, open)) location.assign(`/gm/${made.id}${made.needs === "scale" ? "#scale" : ""}`);
}

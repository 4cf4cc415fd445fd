/** The rulebook, with the numbers of one set of rules. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n.js";
import { classes, Empty, html, matches, Select, Table, TextField } from "../../ui/index.js";
import { conditionsIn, describeCondition } from "./condition-words.js";
import { Diagram } from "./diagrams.js";
import { formatCm } from "./small-lengths.js";

/** @import { Book, Entry, Json, RuleField } from "./book.js" */

/** @type {(field: RuleField, value: any, inches?: boolean) => string} */
function shown(field, value, inches = false) {
  if (value === null || value === undefined) return "–";
  if (field.in_cm) return formatCm(value, inches);
  if (field.type === "switch") return value ? t("Yes") : t("No");
  if (field.type === "choice") return field.options?.find((option) => option.value === value)?.label ?? value;
  return typeof value === "number" ? formatNumber(value, 2) : value;
}

/** @param {{fields: RuleField[], values: Json, inches: boolean}} props */
function Figures({ fields, values, inches }) {
  if (!fields.length) return null;
  return html`<dl class="rule-figures">
    ${fields.map((field) => html`<div><dt>${field.label}</dt><dd>${shown(field, values[field.name], inches)}</dd></div>`)}
  </dl>`;
}

/** A group of groups is a table, such as that of the paces. @param {{field: RuleField, value: Json, inches: boolean}} props */
function Group({ field: { label, fields = [] }, value, inches }) {
  const columns = fields[0].fields?.map((column) => ({
    title: column.label,
    numeric: column.type === "number" || column.type === "integer",
    cell: (/** @type {RuleField} */ row) => shown(column, value[row.name][column.name]),
  }));
  if (!columns)
    return html`<p class="rule-group">${label}</p><${Figures} fields=${fields} values=${value} inches=${inches} />`;
  const names = { title: label, cell: (/** @type {RuleField} */ row) => row.label };
  return html`<${Table} label=${label} rows=${fields} columns=${[names, ...columns]} />`;
}

/** @param {{book: Book, rules: Json}} props */
function ConditionList({ book, rules }) {
  return html`${conditionsIn(book, rules).map((kind) => html`<p><strong>${kind.name}.</strong> ${describeCondition(book, kind)}</p>`)}`;
}

/** @param {{entry: Entry, book: Book, rules: Json, wanted: boolean}} props */
function Rule({ entry, book, rules, wanted }) {
  const known = book.sections.flatMap((section) => section.fields);
  const fields = entry.settings.flatMap((name) => known.filter((field) => field.name === name));
  const groups = fields.filter((field) => field.type === "group");
  const departures = entry.departures.filter(({ setting, values }) => values.includes(rules[setting]));
  const ours = entry.ours.filter((_, index) => !departures.some(({ instead_of }) => instead_of === index));
  return html`<section id=${entry.slug} class=${classes("rule", wanted && "wanted")} tabindex="-1">
    <h4>${entry.title}</h4>
    <p>${entry.text}</p>
    ${departures.length > 0 && html`<p class="notice accent"><strong>${t("Under these rules:")}</strong> ${departures.map(({ text }) => text).join(" ")}</p>`}
    <${Diagram} slug=${entry.slug} rules=${rules} label=${t("Diagram: {title}", { title: entry.title })} />
    ${entry.slug === "conditions" && html`<${ConditionList} book=${book} rules=${rules} />`}
    <${Figures} fields=${fields.filter((field) => !groups.includes(field))} values=${rules} inches=${rules.inches} />
    ${groups.map((field) => html`<${Group} field=${field} value=${{ ...book.defaults[field.name], ...rules[field.name] }} inches=${rules.inches} />`)}
    ${ours.map((choice) => html`<p class="rule-ours"><strong>${t("Our choice")}</strong> ${choice}</p>`)}
  </section>`;
}

/** `wanted` is the rule to scroll to; a new object scrolls again. @param {{book: Book, rules: Json, wanted: {slug: string} | null, onWant: (slug: string) => void}} props */
export function Rulebook({ book, rules, wanted, onWant }) {
  const [search, setSearch] = useState("");
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => setSearch(""), [wanted]);
  useLayoutEffect(() => {
    if (search || !wanted?.slug) return;
    element.current?.querySelector(`#${CSS.escape(wanted.slug)}`)?.scrollIntoView({ block: "start" });
  }, [wanted, search === ""]);

  const conditions = conditionsIn(book, rules)
    .map(({ name }) => name)
    .join(" ");
  const chapters = book.chapters
    .map(({ title, entries }) => ({
      title,
      entries: entries.filter((entry) =>
        matches(search, entry.title, entry.text, ...entry.ours, entry.slug === "conditions" ? conditions : ""),
      ),
    }))
    .filter(({ entries }) => entries.length);
  const starts = book.chapters.map(({ title, entries }) => ({ value: entries[0].slug, label: title }));
  return html`<article ref=${element} class="rulebook">
    <div class="columns">
      <${TextField} type="search" label=${t("Search the rules")} placeholder=${t("Search the rules")} hideLabel
        value=${search} onInput=${setSearch} />
      <${Select} label=${t("Go to a chapter")} hideLabel value="" onChange=${onWant}
        options=${[{ value: "", label: t("Go to a chapter"), disabled: true }, ...starts]} />
    </div>
    ${chapters.map(
      ({ title, entries }) => html`<h3>${title}</h3>
        ${entries.map((entry) => html`<${Rule} key=${entry.slug} ...${{ entry, book, rules }} wanted=${entry.slug === wanted?.slug} />`)}`,
    )}
    ${!chapters.length && html`<${Empty} icon="search" title=${t("No rule has those words")} />`}
  </article>`;
}

/** A table's conditions, and what each does in words. */

import { formatList } from "../../i18n.js";

/** @import { Book, Json } from "./book.js" */

/** The built-in ones, then the GM's own. One of those may take the place of a built-in one. @type {(book: Book, rules: Json) => Json[]} */
export function conditionsIn(book, rules) {
  const all = [...book.conditions, ...(rules.condition_kinds ?? [])];
  return [...new Map(all.map((kind) => [kind.id.toLowerCase(), { ...kind, name: kind.name || kind.id }])).values()];
}

/** @type {(book: Book, kind: Json) => string} */
export function describeCondition(book, kind) {
  const said = book.condition_parts.flatMap(({ name, label, usual, options }) => {
    const value = kind[name] ?? usual;
    if (String(value) === String(usual)) return [];
    const chosen = options.filter((option) => [value].flat().includes(option.value)).map((option) => option.label);
    return chosen.length ? `${label}: ${formatList(chosen)}.` : `${label}.`;
  });
  return said.join(" ");
}

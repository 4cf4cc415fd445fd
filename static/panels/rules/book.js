/** The rulebook and the description of every house rule, fetched once, when first wanted. */

import { signal } from "@preact/signals";
import { api } from "../../net/api.js";
import { useLoading } from "../../ui/index.js";

/**
 * @typedef {import("../../net/types.js").Json} Json
 * @typedef {{name: string, label: string, help?: string, optional?: boolean, in_cm?: boolean, min?: number, max?: number,
 *   type: "switch" | "integer" | "number" | "text" | "choice" | "group",
 *   options?: {value: string, label: string}[], fields?: RuleField[]}} RuleField
 * @typedef {{setting: string, values: unknown[], text: string, instead_of: number | null}} Departure
 * @typedef {{slug: string, title: string, text: string, ours: string[], settings: string[],
 *   departures: Departure[]}} Entry
 * @typedef {{name: string, label: string, usual: any, options: {value: string, label: string}[]}} ConditionPart
 * @typedef {{id: string, label: string, summary: string, rules: Json}} Preset
 * @typedef {{chapters: {title: string, entries: Entry[]}[], sections: {title: string, fields: RuleField[]}[],
 *   defaults: Json, presets: Preset[], conditions: Json[], condition_parts: ConditionPart[]}} Book
 */

const book = signal(/** @type {Book | null} */ (null));

/** Null until it has come. */
export function useBook() {
  useLoading(async () => {
    book.value ??= await api.get("/rulebook");
  }, []);
  return book.value;
}

/** Every rule's value under a preset. @type {(book: Book, id: string) => Json} */
export const rulesOfPreset = ({ defaults, presets }, id) => ({
  ...defaults,
  ...presets.find((preset) => preset.id === id)?.rules,
  preset: id,
});

/** These belong to the scene or its readers and not to the game, so neither a preset nor a saved set changes them. */
const OF_THE_SCENE = ["terrain_kinds", "condition_kinds", "conditions", "fog", "ambient_light", "inches"];

/** @type {(rules: Json) => Json} */
export const withoutTheScene = (rules) =>
  Object.fromEntries(Object.entries(rules).filter(([name]) => !OF_THE_SCENE.includes(name)));

/**
 * Translation and local number formats. The catalogue comes with the page, so `t` works at a module's top level.
 * Give `t` and `tn` plain string literals: the extractor finds nothing else.
 */

import { boot, locale } from "./net/boot.js";
import { view } from "./net/view.js";

/** @typedef {Record<string, string | number | null | undefined>} Params */

/** @param {string} text @param {Params} params */
function fill(text, params) {
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name] ?? "";
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** The name of a side, weapon, resource or the like: in the reader's language if it came with a ready map. @param {string} name */
export function localName(name) {
  const names = view.value?.local_names ?? {};
  return Object.hasOwn(names, name) ? String(names[name]) : name;
}

/** Translates a text and fills its `{named}` placeholders. @param {string} text @param {Params} [params] */
export function t(text, params = {}) {
  const translated = boot.catalogue[text] ?? text;
  return fill(Array.isArray(translated) ? translated[0] : translated, params);
}

/**
 * Translates a text that depends on a count, which it calls `{n}`.
 * @param {string} one @param {string} many @param {number} n @param {Params} [params]
 */
export function tn(one, many, n, params = {}) {
  const translated = boot.catalogue[one];
  const forms = Array.isArray(translated) ? translated : [one, many];
  return fill(forms[n === 1 ? 0 : 1], { n, ...params });
}

/** @type {Intl.NumberFormat[]} By the number of decimals. Making one is slow, and drags format on every frame. */
const numberFormats = [];

/** @param {number} value @param {number} [digits] The most decimals to show. */
export function formatNumber(value, digits = 1) {
  numberFormats[digits] ??= new Intl.NumberFormat(locale, { maximumFractionDigits: digits, useGrouping: false });
  return numberFormats[digits].format(value).replace(/^-0$/, "0");
}

/** "+2" or "−1". @param {number} value @param {number} [digits] The most decimals to show. */
export const formatSigned = (value, digits) => `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value), digits)}`;

const percentFormat = new Intl.NumberFormat(locale, { style: "percent" });

/** A chance from 0 to 1. Only what is certain reads as 0% or 100%. @param {number} chance */
export function formatPercent(chance) {
  return percentFormat.format(chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);
}

export const CM_PER_INCH = 2.54;

/** The units whose names are words. @type {Record<string, string>} */
const UNIT_NAMES = { squares: t("squares"), hexes: t("hexes"), ft: t("ft"), in: t("in") };

/** The table's unit of length, as a label. */
export function unitName() {
  const { name } = view.value.unit;
  return UNIT_NAMES[name] ?? name;
}

/** A length on the surface, in the table's own unit: "6.5 cm", "30 ft", "4 squares". @param {number} length */
export function formatLength(length) {
  const { name, per } = view.value.unit;
  const amount = Math.round(length * per * 10) / 10;
  if (name === "squares") return tn("{n} square", "{n} squares", amount);
  return name === "hexes" ? tn("{n} hex", "{n} hexes", amount) : `${formatNumber(amount)}\u00a0${unitName()}`;
}

const GROUP_MARK = new Intl.NumberFormat(locale).format(1.5).includes(",") ? "." : ",";
const GROUPED = new RegExp(`^[+-]?[1-9]\\d{0,2}(\\${GROUP_MARK}\\d{3})+([^\\d${GROUP_MARK}]\\d*)?$`);

/**
 * Reads a number as people type it. Either decimal mark is taken, since a phone's keypad may offer only one; the
 * language's grouping mark groups only when threes of digits follow it.
 * @param {string} text
 * @returns {number | null}
 */
export function parseNumber(text) {
  const bare = text.replace(/\s/g, "").replace(/[−–]/, "-");
  const plain = (GROUPED.test(bare) ? bare.replaceAll(GROUP_MARK, "") : bare).replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

/** A text of at most so many letters, the last an ellipsis if it was cut. @param {string} text @param {number} most */
export function shortened(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** "Ana, Bo and Cy". @param {string[]} items */
export function formatList(items) {
  return new Intl.ListFormat(locale).format(items);
}

/** A moment, from seconds since 1970 or an ISO date. @param {number | string} moment */
export function formatDate(moment) {
  const date = new Date(typeof moment === "number" ? moment * 1000 : moment);
  const regional = navigator.languages.find((tag) => tag.startsWith(locale)) ?? locale;
  return date.toLocaleString(regional, { dateStyle: "medium", timeStyle: "short" });
}

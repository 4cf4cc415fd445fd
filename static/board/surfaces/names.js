// What each surface is called, and what else is said in other words on each.
import { t } from "../../i18n.js";

const BY_SQUARES = {
  cells: t("Squares"),
  count: t("Squares covered"),
  hint: t("Drag from one corner of the picture's grid to another, a few squares away."),
};
const BY_HEXES = {
  cells: t("Hexes"),
  count: t("Steps from hex to hex"),
  hint: t("Drag from the middle of one of the picture's hexes to the middle of another, a few steps away."),
};

/**
 * By `map.surface`. `sizeUnit` is what a map's size is typed in, unless in the table's unit; `usualSize` is a blank
 * table's; `scaling` words the tool that measures a picture's cells.
 * @type {Record<string, {label: string, sizeUnit?: string, usualSize: [number, number], scaling: typeof BY_SQUARES}>}
 */
export const SURFACE_NAMES = {
  table: { label: t("Open table"), usualSize: [120, 90], scaling: BY_SQUARES },
  grid: { label: t("Grid"), sizeUnit: t("squares"), usualSize: [30, 20], scaling: BY_SQUARES },
  hex_rows: { label: t("Hexes in rows"), sizeUnit: t("hexes"), usualSize: [30, 23], scaling: BY_HEXES },
  hex_columns: { label: t("Hexes in columns"), sizeUnit: t("hexes"), usualSize: [34, 20], scaling: BY_HEXES },
};

export const SURFACE_OPTIONS = Object.entries(SURFACE_NAMES).map(([value, { label }]) => ({ value, label }));

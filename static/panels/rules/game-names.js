/** What the presets are called, where the rulebook has not been fetched. */

import { SURFACE_NAMES } from "../../board/surfaces/names.js";
import { t } from "../../i18n.js";

/** @type {Record<string, string>} */
export const PRESETS = {
  skirmish: t("Skirmish"),
  pool: t("Speed pool"),
  pace: t("Pace and burden"),
  locations: t("Locations"),
  d20: t("d20 (fifth edition)"),
};

/** "Skirmish · Open table". @param {{preset?: string, surface?: string}} encounter */
export function gameOf({ preset = "", surface = "table" }) {
  return `${PRESETS[preset] ?? preset} · ${(SURFACE_NAMES[surface] ?? SURFACE_NAMES.table).label}`;
}

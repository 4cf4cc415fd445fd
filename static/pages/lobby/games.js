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
export function gameOf({ preset = "", surface }) {
  return `${PRESETS[preset] ?? preset} · ${surface === "grid" ? t("Grid") : t("Open table")}`;
}

// What each piece of furniture is called, and the kind of terrain that the editor gives it.
import { t } from "../../i18n.js";

/** @type {Record<import("./furniture.js").Piece, {label: string, kind: string}>} */
export const PIECES = {
  table: { label: t("Long table"), kind: "obstacle" },
  round_table: { label: t("Round table"), kind: "obstacle" },
  counter: { label: t("Bar counter"), kind: "obstacle" },
  bed: { label: t("Bed"), kind: "obstacle" },
  chest: { label: t("Treasure chest"), kind: "obstacle" },
  crate: { label: t("Crate"), kind: "obstacle" },
  barrel: { label: t("Barrel"), kind: "obstacle" },
  cart: { label: t("Cart"), kind: "obstacle" },
  altar: { label: t("Altar"), kind: "obstacle" },
  sarcophagus: { label: t("Sarcophagus"), kind: "obstacle" },
  hearth: { label: t("Hearth"), kind: "impassable_cover" },
  well: { label: t("Well"), kind: "impassable_cover" },
  statue: { label: t("Statue"), kind: "impassable_cover" },
  pillar: { label: t("Pillar"), kind: "impassable_opaque" },
  bookcase: { label: t("Bookcase"), kind: "impassable_opaque" },
};

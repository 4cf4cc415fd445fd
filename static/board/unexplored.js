// A reach or a cone runs on into the fog as if nothing were there, and the board says so.
import { t } from "../i18n.js";
import { label } from "./paint.js";

/** @type {(ctx: CanvasRenderingContext2D, scene: import("./registry.js").Scene, at?: import("./shapes.js").Point | null) => void} */
export function markUnexplored(ctx, scene, at) {
  if (at) label(ctx, scene, t("Unexplored: taken to be open"), at, { size: 11 });
}

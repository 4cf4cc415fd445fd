// What only the GM is told of an exit: where it leads, and whether it is locked or hidden.
import { shortened, t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { farEndOf, titleOf } from "../../panels/campaign/state.js";
import { modelAt } from "../bases.js";
import { label } from "../paint.js";
import { addLayer } from "../registry.js";

const MOST_LETTERS = 24;
const LOOSE = "#a82f20e6";

addLayer({
  id: "exit-signs",
  z: 190,
  draw(ctx, scene) {
    if (scene.view.you.role !== "gm" || boot.page !== "table") return;
    for (const { id, at, locked, hidden } of scene.map.exits) {
      const goal = farEndOf(id);
      const words = [
        goal ? shortened(titleOf(goal), MOST_LETTERS) : t("Leads nowhere"),
        locked && t("Locked"),
        hidden && t("Hidden"),
      ];
      // A model that stands on it has its own name below.
      const side = modelAt(at) ? 1 : -1;
      const style = { size: 11, dy: -10 * side, plate: goal ? undefined : LOOSE };
      label(ctx, scene, words.filter(Boolean).join(" · "), [at[0], at[1] + (side * scene.square) / 2], style);
    }
  },
});

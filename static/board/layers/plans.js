// Declared turns, shown to their own side and the GM until they are played.
import { computed } from "@preact/signals";
import { t } from "../../i18n.js";
import { clock } from "../../panels/clock/time.js";
import { centreOf, modelById, radiusOf } from "../bases.js";
import { held } from "../drag.js";
import { drawGhost } from "../models/ghost.js";
import { INK, label } from "../paint.js";
import { addLayer } from "../registry.js";

const plans = computed(() => clock.value.plans);

addLayer({
  id: "plans",
  z: 330,
  draw(ctx, scene) {
    for (const [id, { path, targets }] of Object.entries(plans.value)) {
      const model = modelById(id);
      if (!model || path.length < 2 || held.value === id) continue;
      drawGhost(ctx, scene, model, path, {
        colour: INK.light,
        dashed: true,
        opacity: 0.45,
        chevrons: targets.length > 0,
      });
      label(ctx, scene, t("Declared"), centreOf(model, path.at(-1)), { size: 11, dy: radiusOf(model) / scene.px + 13 });
    }
  },
});

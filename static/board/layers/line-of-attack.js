// Pointing at an enemy shows the line to it from one's own model, with any cover and disadvantage on it.
import { computed } from "@preact/signals";
import { formatLength, t } from "../../i18n.js";
import { view } from "../../net/session.js";
import { actingModel } from "../../panels/budget/acting.js";
import { activeTool, hovered, selectedModel } from "../../state.js";
import { answerTo } from "../answers.js";
import { labelBase, roomForLabels } from "../base-labels.js";
import { centreOf, modelById, radiusOf } from "../bases.js";
import { held } from "../drag.js";
import { circle, INK, outlined, trace } from "../paint.js";
import { picking } from "../pick.js";
import { addLayer } from "../registry.js";
import { between, distance } from "../shapes.js";
import { marksCharge } from "../tactics/answers.js";

/** @import { Remark } from "../../net/types.js" */

/** Selecting an enemy counts as pointing at it, for those who have no pointer to hover with. */
const pair = computed(() => {
  const [model, target] = [actingModel.value, modelById(hovered.value) ?? selectedModel.value];
  const isAiming = model && target && target.side !== model.side && !target.defeated && !held.value;
  // The aim of an attack or an ability has its own marks.
  return isAiming && activeTool.value !== "aim" ? { model, target } : null;
});

const line = answerTo(
  () => pair.value && { type: "line_of_attack", model: pair.value.model.id, target: pair.value.target.id },
);

addLayer({
  id: "line-of-attack",
  z: 310,
  draw(ctx, scene) {
    const [answer, aim] = [line.value, pair.value];
    if (!answer || answer.target !== aim?.target.id || !aim) return;
    /** @type {Remark[]} */
    const remarks = [...answer.reasons, ...answer.notes];
    // Where charges are the way into a melee, being out of reach is no news.
    if (view.value.rules.zones && answer.kind !== "ranged" && answer.reasons.length) return;
    if (marksCharge.value && !picking.value && !answer.notes.length) return;
    const colour = answer.reasons.length ? INK.refused : answer.notes.length ? INK.warning : INK.legal;
    const length = distance(answer.from, answer.to) || 1;
    ctx.beginPath();
    trace(ctx, [
      between(answer.from, answer.to, aim.model.width / 2 / length),
      between(answer.to, answer.from, aim.target.width / 2 / length),
    ]);
    outlined(ctx, scene, colour, 2, answer.reasons.length ? [2, 6] : [9, 5]);
    ctx.beginPath();
    for (const { at } of remarks) if (at) circle(ctx, at, 6 * scene.px);
    outlined(ctx, scene, colour, 2);

    const heading = answer.reasons.length ? "" : t("Clear line, {gap} away", { gap: formatLength(answer.gap) });
    const texts = remarks.length ? remarks.map(({ text }) => text) : [heading];
    const target = { centre: centreOf(aim.target), radius: radiusOf(aim.target) };
    labelBase(ctx, scene, roomForLabels(scene), target, texts, { colour });
  },
});

// Answers a panel that has asked for a spot or a model.
import { signal } from "@preact/signals";
import { allModels, centreOf, modelAt, radiusOf, snapped } from "../board/bases.js";
import { camera } from "../board/camera.js";
import { pointedAt } from "../board/input.js";
import { nextAmong, putCursor, putCursorAway, stepOf, wayOf } from "../board/keyboard.js";
import { nameOf } from "../board/models/base.js";
import { circle, INK, outlined } from "../board/paint.js";
import { finishPick, picking } from "../board/pick.js";
import { addLayer, addTool } from "../board/registry.js";
import { distance, rounded } from "../board/shapes.js";
import { focusBoard } from "../board/uncover.js";
import { t } from "../i18n.js";
import { hovered, selectedModel } from "../state.js";
import { announce } from "../ui/index.js";

/** The model that a finger has pointed at. It cannot hover, so its first tap shows and its second chooses. */
export const tappedModel = signal(/** @type {string | null} */ (null));

const candidates = () => allModels.value.filter((model) => picking.value?.accepts?.(model) ?? true);

/** The arrow keys go through the candidates, from the nearest outwards. @param {number} way */
function pointAtNext(way) {
  const from = selectedModel.peek()?.at ?? [camera.peek().x, camera.peek().y];
  const models = candidates().sort((a, b) => distance(a.at, from) - distance(b.at, from));
  const model = nextAmong(models, hovered.peek(), way);
  if (!model) return;
  putCursor(centreOf(model));
  announce(nameOf(model));
}

addTool({
  id: "pick",
  label: t("Choose"),
  icon: "target",
  unlisted: true,
  cursor: "crosshair",
  tap({ at, slop, touch }) {
    const pick = picking.peek();
    if (pick?.kind === "point") return finishPick(pick.width ? snapped(at, pick.width) : rounded(at));
    const id = modelAt(at, slop, candidates())?.id;
    if (id && touch && tappedModel.peek() !== id) tappedModel.value = hovered.value = id;
    else if (id) finishPick(id);
  },
  keydown(event) {
    const step = picking.peek()?.kind === "model" && stepOf(event);
    if (step) pointAtNext(wayOf(step));
    return step;
  },
  cancel() {
    finishPick(null);
    return true;
  },
});

picking.subscribe((pick) => {
  tappedModel.value = null;
  putCursorAway();
  if (pick) focusBoard();
});

addLayer({
  id: "pick",
  z: 420,
  draw(ctx, scene) {
    const pick = picking.value;
    if (pick?.kind === "model") {
      for (const model of candidates()) circle(ctx, centreOf(model), radiusOf(model) + 5 * scene.px);
    } else if (pick?.width && pointedAt.value) {
      circle(ctx, scene.surface.centreOf(snapped(pointedAt.value, pick.width), pick.width), pick.width / 2);
    }
    outlined(ctx, scene, INK.charge, 1.5, [5, 4]);
  },
});

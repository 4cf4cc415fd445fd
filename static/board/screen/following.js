// Where the shared screen looks, and how large.
import { computed, effect, untracked } from "@preact/signals";
import { boot } from "../../net/boot.js";
import { onSignal, view } from "../../net/session.js";
import { insets, preference } from "../../state.js";
import { centreOf, modelById, squareSize } from "../bases.js";
import { camera, fit, fixedScale, framing, glideTo, jumpTo, viewport } from "../camera.js";
import { boxOf } from "../shapes.js";
import { followCamera } from "../talk/sharing.js";

/** The room that is shown round the action, in squares. */
const SURROUNDINGS = 10;

export const following = preference("screen-follows", /** @type {"action" | "gm" | "map" | "nothing"} */ ("action"));
export const realSize = preference("screen-real-size", false);
/** CSS pixels to a real cm. Browsers assume 96 to the inch, which a large screen is far from. */
export const pixelsPerCm = preference("screen-pixels-per-cm", 96 / 2.54);

/** Where a screen that keeps still stood, so that a reload does not shift the map under the miniatures. */
const stillCamera = preference(
  `screen-camera.${boot.table}`,
  /** @type {import("../camera.js").Camera | null} */ (null),
);

/** Those whose turn it is and the latest move, as JSON, so that the camera stirs only when they change. */
const action = computed(() => {
  const { active, log } = view.value;
  const moves = log.at(-1)?.moves ?? [];
  const actors = active.flatMap((id) => modelById(id) ?? []).map((model) => centreOf(model));
  return JSON.stringify([...actors, ...moves.flatMap((move) => move.path)]);
});

export function startFollowing() {
  /** @type {import("../talk/sharing.js").SharedCamera | undefined} */
  let gmCamera;
  onSignal("camera", (shared) => {
    gmCamera = shared;
    if (following.peek() === "gm") followCamera(shared);
  });
  effect(() => {
    fixedScale.value = realSize.value ? (pixelsPerCm.value * 2.5) / squareSize.value : null;
    jumpTo(camera.peek());
  });
  if (following.peek() === "nothing") jumpTo(stillCamera.peek() ?? camera.peek());
  effect(() => {
    if (following.value === "nothing") stillCamera.value = camera.value;
  });
  effect(() => {
    const [mode, points] = [following.value, JSON.parse(action.value)];
    if (!viewport.value.width || !insets.value) return;
    untracked(() => {
      if (mode === "gm" && gmCamera) followCamera(gmCamera);
      else if (mode === "map") fit();
      else if (mode === "action" && points.length) glideTo(framing(boxOf(points, SURROUNDINGS * squareSize.value)));
    });
  });
}

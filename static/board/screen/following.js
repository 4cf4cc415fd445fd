// Where the shared screen looks.
import { computed, effect, untracked } from "@preact/signals";
import { boot } from "../../net/boot.js";
import { onSignal, view } from "../../net/session.js";
import { insets, preference } from "../../state.js";
import { centreOf, modelById, squareSize } from "../bases.js";
import { camera, fit, framing, glideTo, jumpTo, viewport } from "../camera.js";
import { boxOf } from "../shapes.js";
import { followCamera } from "../talk/sharing.js";
import { underMiniatures } from "./miniatures.js";
import { keepRealSize } from "./real-size.js";

/** The room that is shown round the action, in squares. */
const SURROUNDINGS = 10;

export const following = preference("screen-follows", /** @type {"action" | "gm" | "map" | "nothing"} */ ("action"));
const followed = computed(() => (underMiniatures.value ? "nothing" : following.value));

/** Those whose turn it is and the latest move, as JSON, so that the camera stirs only when they change. */
const action = computed(() => {
  const { active, log } = view.value;
  const moves = log.at(-1)?.moves ?? [];
  const actors = active.flatMap((id) => modelById(id) ?? []).map((model) => centreOf(model));
  return JSON.stringify([...actors, ...moves.flatMap((move) => move.path)]);
});

/** @returns {() => void} Stops, as when the screen goes to another scene. */
export function startFollowing() {
  // Where a screen that keeps still stood, so that a reload does not shift the map under the miniatures.
  const stillCamera = preference(
    `screen-camera.${boot.table}`,
    /** @type {import("../camera.js").Camera | null} */ (null),
  );
  /** @type {import("../talk/sharing.js").SharedCamera | undefined} */
  let gmCamera;
  const stopListening = onSignal("camera", (shared) => {
    gmCamera = shared;
    if (followed.peek() === "gm") followCamera(shared);
  });
  if (followed.peek() === "nothing") jumpTo(stillCamera.peek() ?? camera.peek());
  const stopScaling = keepRealSize();
  const stopNoting = effect(() => {
    if (followed.value === "nothing") stillCamera.value = camera.value;
  });
  const stopMoving = effect(() => {
    const [mode, points] = [followed.value, JSON.parse(action.value)];
    if (!viewport.value.width || !insets.value) return;
    untracked(() => {
      if (mode === "gm" && gmCamera) followCamera(gmCamera);
      else if (mode === "map") fit();
      else if (mode === "action" && points.length) glideTo(framing(boxOf(points, SURROUNDINGS * squareSize.value)));
    });
  });
  return () => {
    for (const stop of [stopListening, stopNoting, stopMoving, stopScaling]) stop();
  };
}

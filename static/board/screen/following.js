// Where the shared screen looks.
import { computed, effect, untracked } from "@preact/signals";
import { boot } from "../../net/boot.js";
import { onSignal, view } from "../../net/session.js";
import { insets, preference } from "../../state.js";
import { centreOf, modelsOf, squareSize } from "../bases.js";
import { camera, fit, framing, glideTo, isInView, jumpTo, viewport, wholeMap } from "../camera.js";
import { lastAction } from "../motion/playing.js";
import { boxOf } from "../shapes.js";
import { followCamera } from "../talk/sharing.js";
import { underMiniatures } from "./miniatures.js";
import { keepRealSize } from "./real-size.js";

/** The room that is shown round the action, in squares. */
const SURROUNDINGS = 8;
/** The camera stays where it is while the action has this much room, in squares, and the zoom is off by less than this. */
const [LEAST_SURROUNDINGS, MOST_OFF_ZOOM] = [3, 1.5];

export const following = preference("screen-follows", /** @type {"action" | "gm" | "map" | "nothing"} */ ("action"));
const followed = computed(() => (underMiniatures.value ? "nothing" : following.value));

/** Those whose turn it is and the latest action, as JSON, so that the camera stirs only when they change. */
const action = computed(() => {
  const actors = modelsOf(view.value.active).map((model) => centreOf(model));
  return JSON.stringify([...actors, ...(lastAction.value?.spots ?? [])]);
});

/** @param {import("../shapes.js").Point[]} points */
function keepInView(points) {
  const [square, { scale }] = [squareSize.peek(), camera.peek()];
  const [near, whole] = [framing(boxOf(points, SURROUNDINGS * square)), wholeMap()];
  const eye = near.scale > whole.scale ? near : whole;
  const isShown = points.every((point) => isInView(point, LEAST_SURROUNDINGS * square * scale));
  if (!isShown || Math.max(eye.scale / scale, scale / eye.scale) > MOST_OFF_ZOOM) glideTo(eye);
}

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
      else if (mode === "action" && points.length) keepInView(points);
    });
  });
  return () => {
    for (const stop of [stopListening, stopNoting, stopMoving, stopScaling]) stop();
  };
}

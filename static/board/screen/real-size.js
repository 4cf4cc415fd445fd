// The shared screen's true scale, and the lock that keeps the map still under real miniatures.
import { effect } from "@preact/signals";
import { boot } from "../../net/boot.js";
import { preference } from "../../state.js";
import { allModels, centreOf, squareSize } from "../bases.js";
import { camera, fixedScale, fixedSpot, framing, jumpTo, viewport } from "../camera.js";
import { boxOf, middleOf } from "../shapes.js";
import { CM_PER_SQUARE } from "../surfaces/open-table.js";
import { liesFlat, underMiniatures } from "./miniatures.js";

export const realSize = preference("screen-real-size", false);
export const isLocked = preference("screen-locked", true);

/** CSS pixels to a real cm, as measured. Browsers assume 96 to the inch, which a large screen is far from. */
const measured = preference("screen-pixels-per-cm", 96 / 2.54);
/** The device's pixels to a CSS pixel at that time, which the browser's zoom changes. */
const measuredAtRatio = preference("screen-pixel-ratio", devicePixelRatio);

export const pixelsPerCm = () => (measured.value * measuredAtRatio.value) / devicePixelRatio;

/** CSS pixels to a map unit, at real size. */
const realScale = () => (pixelsPerCm() * CM_PER_SQUARE) / squareSize.value;

/** @param {number} pixels CSS pixels to a real cm. */
export function calibrate(pixels) {
  [measured.value, measuredAtRatio.value] = [pixels, devicePixelRatio];
}

/** At real size little of a map fits, so it begins where the party stands. */
function goToParty() {
  const party = allModels.peek().filter((model) => model.pc);
  if (!party.length) return;
  const middle = middleOf(boxOf(party.map((model) => centreOf(model))));
  jumpTo(framing(boxOf([middle]), 0, realScale()));
}

/** @param {boolean} on */
export function layFlat(on) {
  if (on) goToParty();
  liesFlat.value = on;
}

/** @returns {() => void} Lets go of the camera. */
export function keepRealSize() {
  // The middle of the locked screen. It is in squares, so it outlasts a switch of surface as well as a reload.
  const lockedAt = preference(`screen-locked-at.${boot.table}`, /** @type {number[] | null} */ (null));
  if (underMiniatures.peek() && isLocked.peek() && !lockedAt.peek()) goToParty();
  const stop = effect(() => {
    const [square, { x, y }] = [squareSize.value, camera.peek()];
    // Zooming the browser changes the viewport, and so brings this about again.
    const isReal = viewport.value && (realSize.value || underMiniatures.value);
    const spot = underMiniatures.value && isLocked.value ? (lockedAt.peek() ?? [x / square, y / square]) : null;
    lockedAt.value = spot;
    fixedSpot.value = spot && [spot[0] * square, spot[1] * square];
    fixedScale.value = isReal ? realScale() : null;
    jumpTo(camera.peek());
  });
  return () => {
    stop();
    [fixedSpot.value, fixedScale.value] = [null, null];
  };
}

// The GM's pins on the board: where they are, which one is being read, and how they are drawn.
import { computed, signal } from "@preact/signals";
import { view } from "../net/session.js";
import { camera } from "./camera.js";
import { fill, font, INK, stroke, upright } from "./paint.js";
import { addLayer } from "./registry.js";
import { distance, isWithin } from "./shapes.js";

/** @import { Pin, Point } from "../net/types.js" */
/** @import { Scene } from "./registry.js" */

const HEAD_PX = 10;
/** From a pin's tip to the middle of its head. */
export const STEM_PX = 17;
/** A title this short, such as a room's number, is written on the head. */
const MOST_LETTERS = 2;
const [SHOWN_INK, SECRET_INK] = ["#ffe9a8", "#4a3a78"];

export const pins = computed(() => view.value.map.pins);
/** The id of the pin whose card is open. */
export const openPin = signal(/** @type {string | null} */ (null));
/** The pin that the GM is dragging, at its new place. */
export const carriedPin = signal(/** @type {Pin | null} */ (null));
const carriedId = computed(() => carriedPin.value?.id);

/** The pin whose head or tip is at a point. @type {(point: Point, slop: number) => Pin | undefined} */
export function pinAt(point, slop) {
  const px = 1 / camera.peek().scale;
  /** @param {Pin} pin */
  const gapTo = ({ at }) =>
    Math.min(distance(point, at), distance(point, [at[0], at[1] + STEM_PX * px]) - HEAD_PX * px);
  return pins
    .peek()
    .filter((pin) => gapTo(pin) <= slop)
    .sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** One that the players do not see is dark, with a dashed edge. @type {(ctx: CanvasRenderingContext2D, scene: Scene, pin: Pin) => void} */
function drawPin(ctx, scene, { id, at, title, shown }) {
  const [ink, opening] = [shown ? INK.dark : INK.light, Math.acos(HEAD_PX / STEM_PX)];
  upright(ctx, scene, at, () => {
    ctx.beginPath();
    ctx.arc(0, -STEM_PX, HEAD_PX, Math.PI / 2 + opening, Math.PI / 2 - opening);
    ctx.lineTo(0, 0);
    ctx.closePath();
    if (id === openPin.value) stroke(ctx, INK.selected, 8);
    stroke(ctx, INK.dark, 3.5);
    fill(ctx, shown ? SHOWN_INK : SECRET_INK);
    ctx.setLineDash([2, 3.5]);
    if (!shown) stroke(ctx, ink, 1.3);
    Object.assign(ctx, { font: font(12, 800), textAlign: "center", fillStyle: ink });
    ctx.fillText(title && [...title].length <= MOST_LETTERS ? title : "i", 0, 4.2 - STEM_PX, 1.6 * HEAD_PX);
  });
}

// Under the bases, so that a pin never hides a model.
addLayer({
  id: "pins",
  z: 195,
  draw(ctx, scene) {
    const overhang = (STEM_PX + HEAD_PX) * scene.px;
    for (const pin of pins.value) {
      if (pin.id !== carriedId.value && isWithin(scene.bounds, pin.at, overhang)) drawPin(ctx, scene, pin);
    }
  },
});

addLayer({
  id: "carried-pin",
  z: 430,
  extent: () => (carriedPin.value ? [carriedPin.value.at] : []),
  draw(ctx, scene) {
    if (carriedPin.value) drawPin(ctx, scene, carriedPin.value);
  },
});

// Which part of the map is on the screen. Map units have y up; screen pixels, counted from the board's corner, y down.
import { signal } from "@preact/signals";
import { view } from "../net/session.js";
import { insets, reducedMotion } from "../state.js";
import { squareSize } from "./bases.js";
import { between, boxOf, clamp, isWithin, middleOf } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {{x: number, y: number, scale: number}} Camera The map point in the middle, and CSS pixels to a unit. */

const GLIDE_MS = 350;
const HANDS_OFF_MS = 6000;
const FIT_MARGIN_PX = 20;
const VOID_PX = 50; // How far past the edge of the map the camera looks of its own accord.
const MOST_PX_A_SQUARE = 320;

export const camera = signal(/** @type {Camera} */ ({ x: 0, y: 0, scale: 8 }));
export const viewport = signal({ width: 0, height: 0 });
/** Set while the zoom must not change: a screen calibrated for real miniatures. */
export const fixedScale = signal(/** @type {number | null} */ (null));
/** Set while the map point in the middle must not change either: miniatures stand on the screen. */
export const fixedSpot = signal(/** @type {Point | null} */ (null));

let [glide, glideEnds] = [0, 0];
/** What was last fitted between the editor's cards, and how. @type {{box: Box, eye: Camera} | undefined} */
let betweenCards;
let movedByHandAt = -Infinity;

/** Whether the user has just chosen what to look at. */
export const wasJustMoved = () => performance.now() - movedByHandAt < HANDS_OFF_MS;

/** Milliseconds until the camera has got where it is going. */
export const timeToRest = () => Math.max(0, glideEnds - performance.now());

/** @type {(point: Point) => Point} */
export function toScreen([x, y]) {
  const [eye, { width, height }] = [camera.value, viewport.value];
  return [width / 2 + (x - eye.x) * eye.scale, height / 2 - (y - eye.y) * eye.scale];
}

/** @type {(pixel: Point) => Point} */
export function toMap([x, y]) {
  const [eye, { width, height }] = [camera.value, viewport.value];
  return [eye.x + (x - width / 2) / eye.scale, eye.y - (y - height / 2) / eye.scale];
}

/** The map point under a DOM event, such as a drop. @type {(event: {clientX: number, clientY: number}) => Point} */
export function eventPoint({ clientX, clientY }) {
  const frame = document.querySelector(".board")?.getBoundingClientRect();
  return toMap([clientX - (frame?.left ?? 0), clientY - (frame?.top ?? 0)]);
}

/** @returns {Box} */
export function visibleBox() {
  const { width, height } = viewport.value;
  return [...toMap([0, height]), ...toMap([width, 0])];
}

/** @type {(scale: number) => number} */
function allowedScale(scale) {
  const [map, { width, height }] = [view.peek()?.map, viewport.peek()];
  if (!map) return scale;
  const whole = Math.min(width / map.width, height / map.height);
  const most = MOST_PX_A_SQUARE / squareSize.peek();
  return fixedScale.peek() ?? clamp(scale, Math.min(whole / 3, most), most);
}

/** The map can never be lost off the screen. @type {(eye: Camera) => Camera} */
function allowed(eye) {
  const [map, [x, y]] = [view.peek()?.map, fixedSpot.peek() ?? [eye.x, eye.y]];
  return { x: clamp(x, 0, map?.width ?? 0), y: clamp(y, 0, map?.height ?? 0), scale: allowedScale(eye.scale) };
}

/** @param {Camera} eye */
export function jumpTo(eye) {
  cancelAnimationFrame(glide);
  glideEnds = 0;
  camera.value = allowed(eye);
}

/** @param {Camera} eye */
export function glideTo(eye) {
  if (reducedMotion.peek() || document.hidden) return jumpTo(eye);
  cancelAnimationFrame(glide);
  const [from, to, began] = [camera.peek(), allowed(eye), performance.now()];
  glideEnds = began + GLIDE_MS;
  const step = () => {
    const share = 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
    const [x, y] = between([from.x, from.y], [to.x, to.y], share);
    camera.value = { x, y, scale: from.scale * (to.scale / from.scale) ** share };
    if (share < 1) glide = requestAnimationFrame(step);
  };
  glide = requestAnimationFrame(step);
}

/** Drags the map by some pixels. @type {(dx: number, dy: number) => void} */
export function panBy(dx, dy) {
  movedByHandAt = performance.now();
  const { x, y, scale } = camera.peek();
  jumpTo({ x: x - dx / scale, y: y + dy / scale, scale });
}

/** Zooms about a pixel, which keeps its map point. @type {(factor: number, pixel?: Point) => void} */
export function zoomBy(factor, pixel) {
  movedByHandAt = performance.now();
  const eye = camera.peek();
  const [x, y] = pixel ? toMap(pixel) : [eye.x, eye.y];
  const scale = allowedScale(eye.scale * factor);
  jumpTo({ x: x + ((eye.x - x) * eye.scale) / scale, y: y + ((eye.y - y) * eye.scale) / scale, scale });
}

/**
 * The camera that puts a point in the middle of the uncovered board, or as near to it as shows map and not void.
 * @type {(point: Point, scale: number) => Camera}
 */
function centredOn(point, scale) {
  const [{ width, height }, { left, right, top, bottom }, { map }] = [viewport.peek(), insets.peek(), view.peek()];
  const [x, y] = [
    [map.width, width - left - right],
    [map.height, height - top - bottom],
  ].map(([extent, pixels], i) => {
    const half = Math.min(extent / 2, (pixels / 2 - VOID_PX) / scale);
    return clamp(point[i], half, extent - half);
  });
  return { x: x + (right - left) / 2 / scale, y: y + (top - bottom) / 2 / scale, scale };
}

/** The camera that just shows a box, coming no closer than `most`. @type {(box: Box, margin?: number, most?: number) => Camera} */
export function framing([west, south, east, north], margin = FIT_MARGIN_PX, most = Infinity) {
  const [{ width, height }, { left, right, top, bottom }] = [viewport.peek(), insets.peek()];
  const across = Math.max(40, width - left - right - 2 * margin) / (east - west);
  const down = Math.max(40, height - top - bottom - 2 * margin) / (north - south);
  return centredOn([(west + east) / 2, (south + north) / 2], allowedScale(Math.min(across, down, most)));
}

/** The camera that shows the whole map. */
export function wholeMap() {
  const { width, height } = view.peek().map;
  return framing([0, 0, width, height]);
}

export function fit() {
  if (view.peek()?.map) glideTo(wholeMap());
}

/** The part of the map that is in sight within some insets. @type {(edges: typeof insets.value) => Box} */
function mapWithin({ left, right, top, bottom }) {
  const [{ map }, { width, height }] = [view.peek(), viewport.peek()];
  const box = [...toMap([left, height - bottom]), ...toMap([width - right, top])];
  return /** @type {Box} */ (box.map((edge, i) => clamp(edge, 0, i % 2 ? map.height : map.width)));
}

/**
 * If a card has covered some of what was in sight within the earlier insets, shows that again.
 * Until the camera is moved, it also grows back when a card goes.
 * @param {typeof insets.value} earlier
 */
export function uncoverMap(earlier) {
  const now = insets.peek();
  if (now.left === earlier.left && now.right === earlier.right && now.bottom === earlier.bottom) return;
  // What a panel that has just closed was hiding counts as in sight.
  const right = Math.min(earlier.right, now.right);
  const kept = betweenCards?.eye === camera.peek() ? betweenCards.box : undefined;
  const [box, clear] = [kept ?? mapWithin({ ...earlier, right }), mapWithin(now)];
  const isCovered = clear[0] > box[0] || clear[1] > box[1] || clear[2] < box[2];
  if (!(kept || isCovered) || box[0] >= box[2] || box[1] >= box[3]) return;
  jumpTo(framing(box));
  betweenCards = { box, eye: camera.peek() };
}

/** @param {Point} point */
export function lookAt(point) {
  glideTo(centredOn(point, camera.peek().scale));
}

/** Whether a point is on the uncovered board, and `margin` pixels clear of its edges. @param {Point} point */
export function isInView(point, margin = 30) {
  const [{ width, height }, { left, right, top, bottom }] = [viewport.peek(), insets.peek()];
  return !width || isWithin([left, top, width - right, height - bottom], toScreen(point), -margin);
}

/** Moves the camera only if the point is not in view. @type {(point: Point, margin?: number) => void} */
export function bringIntoView(point, margin) {
  if (!isInView(point, margin)) lookAt(point);
}

/** Whether all the points can be in view at the present zoom. @type {(points: Point[], margin: number) => boolean} */
export const fitsInView = (points, margin) => framing(boxOf(points), margin).scale >= camera.peek().scale;

/**
 * Moves the camera, at the same zoom, unless all the points are in view. If they do not fit, it shows `rather`.
 * @type {(points: Point[], rather: Point[], margin: number) => void}
 */
export function bringAllIntoView(points, rather, margin) {
  const shown = fitsInView(points, margin) ? points : rather;
  if (!shown.every((point) => isInView(point, margin))) lookAt(middleOf(boxOf(shown)));
}

// The stack of canvases. From the bottom: a coarse picture of the whole map; a sharp one of the part in view; the fog,
// hints and bases; and what follows the pointer. While the camera travels, all but the last are only moved, by CSS,
// and they are painted afresh when it rests.
import { computed, effect, signal, untracked } from "@preact/signals";
import { view } from "../net/session.js";
import { camera, toScreen, viewport, visibleBox } from "./camera.js";
import { keepPainted, paintLayers } from "./painter.js";
import { redraws } from "./registry.js";

/** @import { Frame } from "./painter.js" */
/** @import { Layer } from "./registry.js" */
/** @import { Box } from "./shapes.js" */

const OVERVIEW_PX = 1200;
const MOST_PIXELS = 12e6; // Safari refuses a canvas of over 16.7 million.
const MOST_LIVE_DENSITY = 2;
const SPARE = 0.25; // Of the window, painted beyond each edge in case the camera goes there.
const OVERHANG_PX = 80; // Names and rings reach this far off the map.
const MOST_STRETCH = 1.4;
const REST_MS = 120;
const FIRST_TOP_Z = 300;

const map = computed(() => view.value.map);

/** What the camera now sees of the map, with some share of the window to spare.
 * @type {(spare: number, overhangPx: number, mostDensity: number) => Frame} */
function frameInView(spare, overhangPx, mostDensity) {
  const [[left, bottom, right, top], { scale }, { width, height }] = [visibleBox(), camera.value, map.value];
  const [dx, dy, beyond] = [(right - left) * spare, (top - bottom) * spare, overhangPx / scale];
  /** @type {Box} */
  const bounds = [
    Math.max(-beyond, left - dx),
    Math.max(-beyond, bottom - dy),
    Math.min(width + beyond, right + dx),
    Math.min(height + beyond, top + dy),
  ];
  const pixels = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1]) * scale * scale;
  return { bounds, scale, density: Math.min(devicePixelRatio, mostDensity, Math.sqrt(MOST_PIXELS / pixels)) };
}

/** Whether a painted frame can stand in for the one that is wanted. @type {(painted: Frame, wanted: Frame) => boolean} */
function canStandIn({ bounds: has, scale }, { bounds: needs, scale: wantedScale }) {
  const stretch = Math.max(scale / wantedScale, wantedScale / scale);
  return stretch < MOST_STRETCH && [0, 1].every((i) => has[i] <= needs[i] && has[i + 2] >= needs[i + 2]);
}

/**
 * A frame that follows the camera at leisure: it changes when the camera has come to rest.
 * @param {() => Frame} atRest
 * @param {(present: Frame) => Frame} [meanwhile] The frame to have while the camera travels.
 */
function trailing(atRest, meanwhile = (present) => present) {
  const frame = signal(/** @type {Frame | undefined} */ (undefined));
  const stop = effect(() => {
    if (!viewport.value.width) return;
    const [wanted, present] = [atRest(), frame.peek()];
    if (JSON.stringify(wanted) === JSON.stringify(present)) return;
    frame.value = present ? meanwhile(present) : wanted;
    const timer = setTimeout(() => (frame.value = wanted), REST_MS);
    return () => clearTimeout(timer);
  });
  return { frame, stop };
}

/** Keeps a canvas painted, and over the part of the map that it shows.
 * @type {(canvas: HTMLCanvasElement, frameOf: () => Frame | undefined, wanted: (layer: Layer) => unknown) => (() => void)[]} */
function pinToMap(canvas, frameOf, wanted) {
  /** @type {Frame | undefined} */
  let painted;
  const place = () => {
    const [x, y] = toScreen(painted ? [painted.bounds[0], painted.bounds[3]] : [0, 0]);
    if (!painted) return;
    // Whole device pixels keep it as sharp as it was painted.
    const [left, top] = [x, y].map((length) => Math.round(length * devicePixelRatio) / devicePixelRatio);
    canvas.style.transform = `translate(${left}px, ${top}px) scale(${camera.value.scale / painted.scale / painted.density})`;
  };
  const paint = (/** @type {() => void} */ again) => {
    painted = frameOf();
    if (painted) paintLayers(canvas, painted, wanted, again);
    untracked(place);
  };
  return [keepPainted(paint), keepPainted(place)];
}

/** A frame for layers that show the table's state, and so follow every change of it. @type {(frame?: Frame) => Frame | undefined} */
const live = (frame) => (view.value && redraws.value >= 0 ? frame : undefined);

/**
 * Fills `host` with the board's canvases and keeps them painted.
 * @param {HTMLElement} host
 * @returns {() => void} Takes them down.
 */
export function mountSurface(host) {
  const [overview, ground, pieces, top] = ["pinned whole", "pinned", "pinned", "top"].map((kind) =>
    Object.assign(document.createElement("canvas"), { className: `board-sheet ${kind}` }),
  );
  host.append(overview, ground, pieces, top);

  const wholeMap = () => {
    const { width, height } = map.value;
    return /** @type {Frame} */ ({
      bounds: [0, 0, width, height],
      scale: OVERVIEW_PX / Math.max(width, height),
      density: 1,
    });
  };
  const groundInView = trailing(() => frameInView(SPARE, 0, Infinity));
  // The fog is among these, so they never leave any of the map in view uncovered, not even for a frame.
  const piecesInView = trailing(
    () => frameInView(0, OVERHANG_PX, MOST_LIVE_DENSITY),
    (present) =>
      canStandIn(present, frameInView(0, 0, MOST_LIVE_DENSITY))
        ? present
        : frameInView(SPARE, OVERHANG_PX, MOST_LIVE_DENSITY),
  );
  const stops = [
    groundInView.stop,
    piecesInView.stop,
    ...pinToMap(overview, wholeMap, (layer) => layer.still),
    ...pinToMap(
      ground,
      () => map.value && groundInView.frame.value,
      (layer) => layer.still,
    ),
    ...pinToMap(
      pieces,
      () => live(piecesInView.frame.value),
      (layer) => !layer.still && layer.z < FIRST_TOP_Z,
    ),
    keepPainted((again) => {
      const frame = live({
        bounds: visibleBox(),
        scale: camera.value.scale,
        density: Math.min(devicePixelRatio, MOST_LIVE_DENSITY),
      });
      if (frame) paintLayers(top, frame, (layer) => layer.z >= FIRST_TOP_Z, again);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    host.replaceChildren();
  };
}

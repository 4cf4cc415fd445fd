// The stack of canvases. From the bottom: a coarse picture of the whole map; a sharp one of the part in view; the fog and
// hints; the bases; handles and talk. A layer that changes often has a canvas of its own, no larger than what it draws.
// Without a GPU, a canvas costs by its area each time that it is touched. So while the camera travels they are only
// moved, by CSS, and repainted when it rests.

import { computed, effect, signal, untracked } from "@preact/signals";
import { view } from "../net/session.js";
import { camera, toScreen, viewport, visibleBox } from "./camera.js";
import { keepPainted, markSize, paintLayers } from "./painter.js";
import { layers } from "./registry.js";
import { boxOf, clamp } from "./shapes.js";
import { stillMap } from "./still-map.js";

/** @import { Frame } from "./painter.js" */
/** @import { Layer } from "./registry.js" */
/** @import { Box } from "./shapes.js" */

const OVERVIEW_PX = 1200;
const MOST_PIXELS = 12e6; // Safari refuses a canvas of over 16.7 million.
const MOST_LIVE_DENSITY = 2;
const SPARE = 0.25; // Of the window, painted beyond each edge in case the camera goes there.
const OVERHANG_PX = 80; // Names and rings reach this far off the map.
const LABEL_ROOM_PX = 90;
const STEP_PX = 64;
const MOST_SLACK = 4; // A layer's own canvas is kept up to so many times the area that it needs.
const MOST_STRETCH = 1.4;
const REST_MS = 120;
/** Where the bases' canvas begins, and the one above it. */
const [BASES_Z, TOP_Z] = [200, 300];

/** What the camera now sees of the map, with some share of the window to spare.
 * @type {(spare: number, overhangPx: number, mostDensity?: number) => Frame} */
function frameInView(spare, overhangPx, mostDensity = MOST_LIVE_DENSITY) {
  const [[left, bottom, right, top], { scale }, { width, height }] = [visibleBox(), camera.value, stillMap.value];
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

/** The part of a frame that a layer with an `extent` needs. It grows in steps, so it is seldom resized.
 * @type {(layer: Layer, whole?: Frame) => Frame | undefined} */
function frameRound({ extent, margin = LABEL_ROOM_PX }, whole) {
  const points = extent?.() ?? [];
  if (!points.length || !whole) return undefined;
  const step = STEP_PX / whole.scale;
  const bounds = boxOf(points, (margin * markSize()) / whole.scale).map((edge, i) => {
    const [low, high] = [whole.bounds[i % 2], whole.bounds[(i % 2) + 2]];
    // Counted from the top left, so that its pixels lie on those of the whole frame.
    const origin = i % 2 ? high : low;
    return clamp(origin + (i < 2 ? Math.floor : Math.ceil)((edge - origin) / step) * step, low, high);
  });
  return { ...whole, bounds: /** @type {Box} */ (bounds) };
}

/** @type {(painted: Frame, wanted: Frame) => boolean} */
const covers = ({ bounds: has }, { bounds: needs }) =>
  [0, 1].every((i) => has[i] <= needs[i] && has[i + 2] >= needs[i + 2]);

/** @type {(frame: Frame) => number} */
const areaOf = ({ bounds: [left, bottom, right, top] }) => (right - left) * (top - bottom);

/**
 * `frameRound`, but it keeps the last frame while that holds the layer and is not far too big. To resize or move a canvas
 * has the page laid out and sorted into layers again.
 * @param {Layer} layer @param {() => Frame | undefined} wholeOf
 */
function steadyFrame(layer, wholeOf) {
  /** @type {{whole?: Frame, part?: Frame}} */
  let last = {};
  return () => {
    const whole = wholeOf();
    const [kept, part] = [whole === last.whole && last.part, frameRound(layer, whole)];
    if (!(kept && part && covers(kept, part) && areaOf(kept) <= MOST_SLACK * areaOf(part))) last = { whole, part };
    return last.part;
  };
}

/** Whether a painted frame can stand in for the one that is wanted. @type {(painted: Frame, wanted: Frame) => boolean} */
function canStandIn(painted, wanted) {
  const stretch = Math.max(painted.scale / wanted.scale, wanted.scale / painted.scale);
  return stretch < MOST_STRETCH && covers(painted, wanted);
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

/** Adds a canvas, and keeps it painted and over the part of the map that it shows.
 * @type {(host: HTMLElement, z: number, frameOf: () => Frame | undefined, wanted: (layer: Layer) => unknown) => () => void} */
function addSheet(host, z, frameOf, wanted) {
  const canvas = Object.assign(document.createElement("canvas"), { className: "board-sheet", hidden: true });
  canvas.style.zIndex = String(z);
  host.append(canvas);
  // Without a GPU, Chromium copies every visible 2D canvas in every frame, changed or not. A bitmap is copied once.
  const easel = new OffscreenCanvas(1, 1);
  /** @type {Frame | undefined} */
  let painted;
  let placed = "";
  const place = () => {
    const [x, y] = toScreen(painted ? [painted.bounds[0], painted.bounds[3]] : [0, 0]);
    if (!painted) return;
    // Whole device pixels keep it as sharp as it was painted.
    const [left, top] = [x, y].map((length) => Math.round(length * devicePixelRatio) / devicePixelRatio);
    const transform = `translate(${left}px, ${top}px) scale(${camera.value.scale / painted.scale / painted.density})`;
    if (transform !== placed) canvas.style.transform = placed = transform;
  };
  const paint = (/** @type {() => void} */ again) => {
    painted = frameOf();
    if (canvas.hidden !== !painted) canvas.hidden = !painted;
    if (painted) {
      paintLayers(easel, painted, wanted, again);
      if (canvas.width !== easel.width || canvas.height !== easel.height)
        Object.assign(canvas, { width: easel.width, height: easel.height });
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(easel.transferToImageBitmap());
    }
    untracked(place);
  };
  const stops = [keepPainted(paint), keepPainted(place)];
  return () => {
    for (const stop of stops) stop();
    canvas.remove();
  };
}

/** A frame for layers that show the table's state, and so follow every change of it. @type {(frame?: Frame) => Frame | undefined} */
const live = (frame) => view.value && frame;

/**
 * Fills `host` with the board's canvases and keeps them painted.
 * @param {HTMLElement} host
 * @returns {() => void} Takes them down.
 */
export function mountCanvases(host) {
  const wholeMap = () => {
    const { width, height } = stillMap.value;
    return /** @type {Frame} */ ({
      bounds: [0, 0, width, height],
      scale: OVERVIEW_PX / Math.max(width, height),
      density: 1,
    });
  };
  const groundInView = trailing(() => frameInView(SPARE, 0, Infinity));
  const [piecesInView, topInView] = [OVERHANG_PX, Infinity].map((overhang) =>
    trailing(
      () => frameInView(0, overhang),
      // The fog is among the pieces, so they never leave any of the map in view uncovered, not even for a frame.
      (present) => (canStandIn(present, frameInView(0, 0)) ? present : frameInView(SPARE, overhang)),
    ),
  );
  const isGroundShort = computed(() => {
    const ground = groundInView.frame.value;
    return !ground || !covers(ground, frameInView(0, 0));
  });
  /** @type {(layer: Layer) => unknown} */
  const isStill = (layer) => layer.still;
  /** @type {(z: number) => Frame | undefined} */
  const frameAt = (z) => live((z < TOP_Z ? piecesInView : topInView).frame.value);
  /** One canvas for the layers from one z up to another. Those with their own lie above it. @type {(from: number, to: number) => () => void} */
  const addShared = (from, to) =>
    addSheet(
      host,
      from,
      () => frameAt(from),
      ({ still, extent, z }) => !still && !extent && z >= from && z < to,
    );
  /** @param {Layer} layer */
  const addOwn = (layer) =>
    addSheet(
      host,
      layer.z,
      steadyFrame(layer, () => frameAt(layer.z)),
      (other) => other === layer,
    );
  const stops = [
    ...[groundInView, piecesInView, topInView].map(({ stop }) => stop),
    addSheet(host, 0, wholeMap, isStill),
    // A stretched picture is slow to put on the screen, even under another. So the coarse one shows only to fill a gap.
    isGroundShort.subscribe((isShort) => host.firstElementChild?.classList.toggle("spare", !isShort)),
    addSheet(host, 0, () => stillMap.value && groundInView.frame.value, isStill),
    addShared(0, BASES_Z),
    addShared(BASES_Z, TOP_Z),
    addShared(TOP_Z, Infinity),
  ];
  const known = new Set();
  const stopAdding = layers.subscribe((all) => {
    for (const layer of all) {
      if (layer.extent && !known.has(layer)) stops.push(addOwn(layer));
      known.add(layer);
    }
  });
  return () => {
    for (const stop of [stopAdding, ...stops]) stop();
  };
}

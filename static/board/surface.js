// The stack of canvases, and when each is painted. Nothing is painted unless something that it shows has changed.
//
// From the bottom: a coarse picture of the whole map; a sharp one of the part in view; the hints and bases; and what
// follows the pointer. The two maps are only moved, by CSS, while the camera travels, and repainted when it rests.
import { computed, effect, signal } from "@preact/signals";
import { view } from "../net/session.js";
import { onGrid, squareSize } from "./bases.js";
import { camera, toScreen, viewport, visibleBox } from "./camera.js";
import { layers, redraws } from "./registry.js";

/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {import("./registry.js").Layer} Layer */

const OVERVIEW_PX = 1200;
const MOST_MAP_PIXELS = 12e6; // Safari refuses a canvas of over 16.7 million.
const MARGIN = 0.25; // Of the window, painted beyond each edge.
const REST_MS = 120;
const FIRST_TOP_Z = 300;

const map = computed(() => view.value?.map);

/**
 * Runs `paint` in the next frame, and again in the frame after any signal that it read has changed.
 * @param {(again: () => void) => void} paint
 * @returns {() => void} Stops it.
 */
function keepPainted(paint) {
  let [frame, unwatch] = [0, () => {}];
  const request = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      unwatch();
      let fresh = true;
      unwatch = effect(() => {
        if (!fresh) return request();
        fresh = false;
        paint(request);
      });
    });
  };
  request();
  return () => {
    cancelAnimationFrame(frame);
    unwatch();
  };
}

/**
 * Paints a part of the map on a canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {{bounds: Box, scale: number, density: number}} frame `density` is canvas pixels to a CSS pixel.
 * @param {(layer: Layer) => boolean | undefined} wanted
 * @param {() => void} animate
 */
function paintLayers(canvas, { bounds, scale, density }, wanted, animate) {
  const [ctx, shown, zoom] = [canvas.getContext("2d"), view.peek(), scale * density];
  if (!ctx || !shown) return;
  const [width, height] = [bounds[2] - bounds[0], bounds[3] - bounds[1]].map((side) =>
    Math.max(1, Math.round(side * zoom)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  ctx.resetTransform();
  ctx.clearRect(0, 0, width, height);
  ctx.setTransform(zoom, 0, 0, -zoom, -bounds[0] * zoom, bounds[3] * zoom);
  ctx.lineCap = ctx.lineJoin = "round";
  const [grid, square, now] = [onGrid.value, squareSize.value, performance.now()];
  const scene = { view: shown, map: shown.map, grid, square, px: 1 / scale, bounds, now, animate };
  for (const layer of layers.value.filter(wanted)) {
    ctx.save();
    ctx.beginPath();
    try {
      layer.draw(ctx, scene);
    } catch (error) {
      reportError(error); // One faulty layer must not blank the board.
    }
    ctx.restore();
  }
}

/**
 * A canvas of the still layers that covers what `frameOf` asks for, and stays on its part of the map.
 * @param {HTMLCanvasElement} canvas
 * @param {() => {bounds: Box, scale: number, density: number} | undefined} frameOf
 */
function mapSheet(canvas, frameOf) {
  /** @type {ReturnType<typeof frameOf>} */
  let painted;
  const place = () => {
    const { scale } = camera.value;
    const [x, y] = toScreen(painted ? [painted.bounds[0], painted.bounds[3]] : [0, 0]);
    if (!painted) return;
    const stretch = scale / painted.scale / painted.density;
    // Whole device pixels keep the map as sharp as it was painted.
    const [left, top] = [x, y].map((length) => Math.round(length * devicePixelRatio) / devicePixelRatio);
    canvas.style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
  };
  const stopPainting = keepPainted((again) => {
    painted = frameOf();
    if (painted) paintLayers(canvas, painted, (layer) => layer.still, again);
    effect(place)(); // In an effect of its own, so that painting does not come to depend on the camera.
  });
  const stopPlacing = keepPainted(place);
  return () => {
    stopPainting();
    stopPlacing();
  };
}

/** The part of the map worth painting sharply for the present camera. */
function sharpFrame() {
  const [left, bottom, right, top] = visibleBox();
  const [dx, dy, { scale }] = [(right - left) * MARGIN, (top - bottom) * MARGIN, camera.value];
  const { width = 0, height = 0 } = map.value ?? {};
  /** @type {Box} */
  const bounds = [
    Math.max(0, left - dx),
    Math.max(0, bottom - dy),
    Math.min(width, right + dx),
    Math.min(height, top + dy),
  ];
  const pixels = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1]) * scale * scale;
  return { bounds, scale, density: Math.min(devicePixelRatio, Math.sqrt(MOST_MAP_PIXELS / pixels)) };
}

/**
 * Fills `host` with the board's canvases and keeps them painted.
 * @param {HTMLElement} host
 * @returns {() => void} Takes them down.
 */
export function mountSurface(host) {
  const [overview, sharp, lower, upper] = ["map whole", "map", "live", "live"].map((kind) =>
    Object.assign(document.createElement("canvas"), { className: `board-sheet ${kind}` }),
  );
  host.append(overview, sharp, lower, upper);

  const resting = signal(/** @type {ReturnType<typeof sharpFrame> | undefined} */ (undefined));
  const followCamera = effect(() => {
    if (!map.value || !viewport.value.width) return;
    const [wanted, last] = [sharpFrame(), resting.peek()];
    if (JSON.stringify(wanted) === JSON.stringify(last)) return;
    const timer = setTimeout(() => (resting.value = wanted), last ? REST_MS : 0);
    return () => clearTimeout(timer);
  });

  /** @type {(canvas: HTMLCanvasElement, wanted: (layer: Layer) => boolean) => () => void} */
  const liveSheet = (canvas, wanted) =>
    keepPainted((again) => {
      if (!view.value || !viewport.value.width || redraws.value < 0) return;
      const frame = { bounds: visibleBox(), scale: camera.value.scale, density: Math.min(devicePixelRatio, 2) };
      paintLayers(canvas, frame, (layer) => !layer.still && wanted(layer), again);
    });

  const stops = [
    followCamera,
    mapSheet(overview, () => {
      if (!map.value) return;
      const { width, height } = map.value;
      return { bounds: [0, 0, width, height], scale: OVERVIEW_PX / Math.max(width, height), density: 1 };
    }),
    mapSheet(sharp, () => map.value && resting.value),
    liveSheet(lower, (layer) => layer.z < FIRST_TOP_Z),
    liveSheet(upper, (layer) => layer.z >= FIRST_TOP_Z),
  ];
  return () => {
    for (const stop of stops) stop();
    host.replaceChildren();
  };
}

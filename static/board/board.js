// The board: its canvases, its gestures, and the camera's first look at the map.
import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n.js";
import { view } from "../net/session.js";
import { compact, insets } from "../state.js";
import { html } from "../ui/index.js";
import { allModels, centreOf, modelById, squareSize } from "./bases.js";
import { camera, framing, jumpTo, toScreen, viewport } from "./camera.js";
import { mountCanvases } from "./canvases.js";
import { listenToPointers } from "./input.js";
import { listenToKeys } from "./keyboard.js";
import { GroundNotice } from "./notices.js";
import { RulingBubble } from "./ruling.js";
import { boxOf } from "./shapes.js";

/** Below this a base is too small to read or to hit. */
const LEAST_PX_A_SQUARE = 17;
const CLOSE_PX_A_SQUARE = 24;
/** The page's bars find their places in this time after loading, and the first look follows them. */
const SETTLING_MS = 1500;

const mapShape = computed(() => `${view.value.map.surface} ${view.value.map.width} ${view.value.map.height}`);
const hasModels = computed(() => view.value.you.models.length > 0);

/** The whole map; if that would be too small, all the models; if that too, the surroundings of one's own. */
function firstLook() {
  const [{ map, you, active }, square] = [view.peek(), squareSize.peek()];
  const centres = allModels.peek().map((model) => centreOf(model));
  const least = compact.peek() && you.models.length ? CLOSE_PX_A_SQUARE : LEAST_PX_A_SQUARE; // A thumb needs more.
  const whole = framing([0, 0, map.width, map.height]);
  if (!centres.length || whole.scale * square >= least) return whole;
  const everybody = framing(boxOf(centres, 2 * square), 8);
  if (everybody.scale * square >= least)
    return framing(boxOf(centres), 8, Math.min(everybody.scale, (2 * CLOSE_PX_A_SQUARE) / square));
  const own = modelById(you.models[0] ?? active[0]) ?? allModels.peek().find((model) => model.pc);
  return framing(boxOf([own ? centreOf(own) : centres[0]]), 0, CLOSE_PX_A_SQUARE / square);
}

/** @param {HTMLElement} host @returns {() => void} */
function keepCamera(host) {
  let [settled, looked, shape] = [0, camera.peek(), ""];
  const lookAnew = () => {
    [settled, looked] = [performance.now() + SETTLING_MS, camera.peek()];
  };
  const stopWatchingSeat = hasModels.subscribe(lookAnew);
  const measure = () => {
    const [before, now] = [viewport.peek(), { width: host.clientWidth, height: host.clientHeight }];
    // A phone that is turned takes a new first look. Its keyboard changes only the height.
    if (compact.peek() && before.width !== now.width) lookAnew();
    viewport.value = now;
  };
  const observer = new ResizeObserver(measure);
  observer.observe(host);
  measure();

  host.addEventListener("pointerdown", () => (settled = 0));
  const stopLooking = effect(() => {
    const isNewMap = shape !== mapShape.value;
    const isSettling = insets.value && viewport.value && performance.now() < settled;
    if (!isNewMap && !(isSettling && camera.peek() === looked)) return;
    shape = mapShape.value;
    untracked(() => jumpTo(firstLook()));
    looked = camera.peek();
  });
  // Says where the map is, for tests and other scripts that point at it.
  const stopTelling = effect(() => {
    host.dataset.camera = [camera.value.scale, ...toScreen([0, 0])].join(" ");
  });
  return () => {
    observer.disconnect();
    stopWatchingSeat();
    stopLooking();
    stopTelling();
  };
}

export function Board() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const host = /** @type {HTMLElement} */ (element.current);
    const stops = [keepCamera, mountCanvases, listenToPointers, listenToKeys].map((start) => start(host));
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return html`<div ref=${element} class="board" tabindex="0" role="application" aria-label=${t("Board")}
      aria-description=${t("N selects a model, the arrow keys aim its move, and Enter makes it.")} />
    <${GroundNotice} />
    <${RulingBubble} />`;
}

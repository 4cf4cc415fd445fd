// The board: its canvases, its gestures, and the camera's first look at the map.
import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n.js";
import { view } from "../net/session.js";
import { activeTool, compact, insets } from "../state.js";
import { html } from "../ui/index.js";
import { camera, jumpTo, toScreen, uncoverMap, viewport } from "./camera.js";
import { mountCanvases } from "./canvases.js";
import { held } from "./drag.js";
import { firstLook } from "./first-look.js";
import { listenToPointers } from "./input.js";
import { listenToKeys } from "./keyboard.js";
import { GroundNotice } from "./notices.js";
import { RulingBubble } from "./ruling.js";

/** The page's bars find their places in this time after loading, and the first look follows them. */
const SETTLING_MS = 1500;

const mapShape = computed(() => `${view.value.map.surface} ${view.value.map.width} ${view.value.map.height}`);
const hasModels = computed(() => view.value.you.models.length > 0);

/** @param {HTMLElement} host @returns {() => void} */
function keepCamera(host) {
  let [settled, looked, shape] = [0, camera.peek(), ""];
  const lookAnew = () => {
    [settled, looked] = [performance.now() + SETTLING_MS, camera.peek()];
  };
  const look = () => {
    jumpTo(firstLook());
    looked = camera.peek();
  };
  // It has the last word: a turn that comes with the model is shown as if the list of characters still stood.
  const stopWatchingSeat = hasModels.subscribe((has) => {
    lookAnew();
    if (has) queueMicrotask(look);
  });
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
    untracked(look);
  });
  let edges = insets.peek();
  const stopUncovering = insets.subscribe((now) => {
    // In play only a panel at the side counts: the cards at the foot come and go with every turn.
    if (activeTool.value === "editor") uncoverMap(edges);
    else if (!(compact.peek() || held.peek())) uncoverMap({ ...now, right: edges.right });
    edges = now;
  });
  // Says where the map is, for tests and other scripts that point at it.
  const stopTelling = effect(() => {
    host.dataset.camera = [camera.value.scale, ...toScreen([0, 0])].join(" ");
  });
  return () => {
    observer.disconnect();
    stopWatchingSeat();
    stopLooking();
    stopUncovering();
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

// Where the ruling's bubble goes: near its ghost, and off all that the reader must see or touch next.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { compact, insets } from "../state.js";
import { html } from "../ui/index.js";
import { allModels, centreOf, modelById, radiusOf } from "./bases.js";
import { placedFor } from "./bubble-pace.js";
import { camera, toScreen, viewport } from "./camera.js";
import { held } from "./drag.js";
import { boxOf, clamp } from "./shapes.js";

/** @import { Drag } from "./drag.js" */
/** @import { Box } from "./shapes.js" */
/** @import { Model, Point } from "../net/types.js" */

const MARGIN_PX = 8;
const CLEARANCE_PX = 44; // Room for the turning handle and a charge's label.
const FINGER_CLEARANCE_PX = 64;
const GRIP_PX = 12; // Room round a base for the finger that picks it up.

/** The harm of hiding all of a thing. A pixel of distance from the ghost does a harm of 1. */
const HARM = { mover: 20_000, panel: 20_000, ghost: 8000, coach: 4000, route: 600, bar: 500, model: 150 };
/** @type {[selector: string, harm: number][]} */
const PAGE_PARTS = [
  [".dock, .prompts, .board-notice", HARM.panel],
  [".coach", HARM.coach],
  [".header, .tools, .rail, .foot-actions, .model-card", HARM.bar],
];

/** The share of a box that another hides. @type {(box: Box, cover: Box) => number} */
function shareHidden([left, top, right, bottom], cover) {
  const across = Math.min(right, cover[2]) - Math.max(left, cover[0]);
  const down = Math.min(bottom, cover[3]) - Math.max(top, cover[1]);
  return across > 0 && down > 0 ? (across * down) / ((right - left) * (bottom - top)) : 0;
}

/** @type {(model: Model, centre?: Point) => Box} */
const baseBox = (model, centre = toScreen(centreOf(model))) =>
  boxOf([centre], radiusOf(model) * camera.value.scale + GRIP_PX);

/** @returns {[Box, number][]} */
function measurePage() {
  return PAGE_PARTS.flatMap(([selector, harm]) =>
    [...document.querySelectorAll(selector)].map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return /** @type {[Box, number]} */ ([[left, top, right, bottom], harm]);
    }),
  );
}

/** In mid-drag, the page is measured only when its bars have changed. */
const pageInMidDrag = computed(() => (held.value && insets.value && viewport.value ? measurePage() : []));

/**
 * The bubble's top left corner. Under a finger it is always above the ghost, since the hand covers the rest.
 * @type {(plan: Drag, model: Model, width: number, height: number) => Point}
 */
function placeFor(plan, model, width, height) {
  const [screen, edge] = [viewport.value, insets.value];
  const path = (plan.ruling?.path.length && !plan.group ? plan.ruling.path : [model.at, plan.to]).map((at) =>
    toScreen(centreOf(model, at)),
  );
  const [x, y] = path[path.length - 1];
  const isHeld = plan.phase === "held";
  const underFinger = plan.touch && isHeld;
  const gap = radiusOf(model) * camera.value.scale + (underFinger ? FINGER_CLEARANCE_PX : CLEARANCE_PX);
  /** @type {(across: number, down: number) => Point} */
  const onScreen = (across, down) => [
    clamp(across, MARGIN_PX, Math.max(MARGIN_PX, screen.width - width - MARGIN_PX)),
    clamp(down, MARGIN_PX, Math.max(MARGIN_PX, screen.height - height - MARGIN_PX)),
  ];
  const [middle, above, below] = [x - width / 2, y - gap - height, y + gap];
  if (underFinger) return onScreen(middle, above);

  // Beside the ghost, beside the model, at the edges of the free board, and last over the page's own bars.
  const mover = baseBox(model);
  const columns = [middle, x + gap, x - gap - width, mover[2], mover[0] - width];
  const rows = [...(compact.value ? [below, above] : [above, below]), y - height / 2, mover[3], mover[1] - height];
  columns.push(edge.left + MARGIN_PX, screen.width - edge.right - width - MARGIN_PX);
  rows.push(edge.top, screen.height - edge.bottom - height - MARGIN_PX, 0, screen.height);

  /** @type {[Box, number][]} */
  const precious = [
    [mover, HARM.mover],
    [boxOf([[x, y]], gap - 10), HARM.ghost],
    [boxOf(path, GRIP_PX), HARM.route],
    ...(isHeld ? pageInMidDrag.value : measurePage()),
  ];
  // In mid-drag the bubble would hop from gap to gap between the models.
  if (!isHeld) for (const other of allModels.value) precious.push([baseBox(other), HARM.model]);
  const places = rows
    .map((row) => (row < edge.top / 2 ? 0 : row)) // It covers the header's first row whole or not at all.
    .flatMap((row) => columns.map((column) => onScreen(column, row)));
  let [best, least] = [places[0], Infinity];
  for (const [left, top] of places) {
    const cover = /** @type {Box} */ ([left, top, left + width, top + height]);
    const away = Math.hypot(clamp(x, left, cover[2]) - x, clamp(y, top, cover[3]) - y);
    const offCentre = Math.min(Math.abs(left - middle), Math.abs(top + height / 2 - y));
    const farness = Math.max(gap, away) + offCentre / 4;
    if (farness >= least) continue; // Most are out before anything is measured.
    const total = Math.round(precious.reduce((sum, [box, harm]) => sum + harm * shareHidden(box, cover), farness));
    if (total < least) [best, least] = [[left, top], total];
  }
  return best;
}

/** Carries the bubble along with the ghost. @param {{children: import("../ui/html.js").Children}} props */
export function BesideGhost({ children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const carrier = /** @type {HTMLElement} */ (element.current);
    const bubble = /** @type {HTMLElement} */ (carrier.firstElementChild);
    // Measuring it for each step of a drag would lay the page out twice a frame.
    const size = signal(/** @type {Point | null} */ (null));
    const observer = new ResizeObserver(() => (size.value = [bubble.offsetWidth, bubble.offsetHeight]));
    observer.observe(bubble);
    const stopPlacing = effect(() => {
      const plan = placedFor.value;
      const model = modelById(plan?.model);
      if (!plan || !model || !size.value) return;
      const [x, y] = placeFor(plan, model, ...size.value).map(Math.round);
      carrier.style.transform = `translate(${x}px, ${y}px)`;
    });
    return () => {
      observer.disconnect();
      stopPlacing();
    };
  }, []);
  return html`<div ref=${element} class="ruling-carrier">${children}</div>`;
}

// Plays each action's timeline as it arrives. Only one plays at a time: a press, a key or the next action hurries it.
import { computed, signal } from "@preact/signals";
import { onEvent, view } from "../../net/session.js";
import { reducedMotion } from "../../state.js";
import { playSound } from "../../ui/sounds.js";
import { allModels, surface } from "../bases.js";
import { timeToRest } from "../camera.js";
import { entriesBetween, followsOn } from "./beats.js";
import { soundsOf, spotsOf } from "./outline.js";
import { endOf, hurried, movingIn, NOTHING, timelineOf, toldAt } from "./timeline.js";

/** @import { LogEntry, View } from "../../net/types.js" */
/** @import { Timeline } from "./timeline.js" */

/** The camera slows as it arrives, so an action need not wait for all of its glide. */
const WAIT_FOR_CAMERA = 0.7;

/** `began` is on the clock of `performance.now`. */
export const playing = signal({ timeline: NOTHING, began: 0 });
/** The newest action and where it happened, for the camera to follow. It is set under reduced motion too. */
export const lastAction = signal(/** @type {{entry: LogEntry} & ReturnType<typeof spotsOf> | null} */ (null));

export const actors = computed(() => playing.value.timeline.actors);

/** For the layers that do not move: each model as it was before the action, less those that walk in it. */
export const stayingPut = computed(() =>
  allModels.value.flatMap((model) => {
    const actor = actors.value.get(model.id);
    return actor?.cues.some(({ kind }) => kind === "walk") ? [] : (actor?.before ?? model);
  }),
);

/** @type {number[]} */
let timers = [];
/** @type {(delay: number, run: () => void) => unknown} */
const later = (delay, run) => timers.push(window.setTimeout(run, delay));

/** Lets the style sheets know that the board is still showing what came of a deed. @param {boolean} on */
const setTelling = (on) => document.documentElement.toggleAttribute("data-telling", on);

/** @param {Timeline} timeline */
function play(timeline) {
  for (const timer of timers) clearTimeout(timer);
  timers = [];
  const told = reducedMotion.peek() ? 0 : toldAt(timeline.cues);
  setTelling(told > 0);
  if (told) later(told, () => setTelling(false));
  if (!timeline.cues.length || reducedMotion.peek()) {
    if (playing.peek().timeline !== NOTHING) playing.value = { timeline: NOTHING, began: 0 };
    return;
  }
  playing.value = { timeline, began: performance.now() };
  const moving = movingIn(timeline.cues);
  if (moving.length) later(endOf(moving), () => hurry());
  else later(endOf(timeline.cues), stop);
}

const stop = () => play(NOTHING);

function forget() {
  lastAction.value = null;
  stop();
}

/** @param {Timeline} [next] */
function hurry(next) {
  const { timeline, began } = playing.peek();
  play(hurried(timeline, performance.now() - began, next));
}

/** @param {View} before @param {View} after */
function show(before, after) {
  if (!followsOn(before, after)) return forget();
  const [[entry], timeline] = [entriesBetween(before, after), timelineOf(before, after, surface.peek())];
  if (entry) lastAction.value = { entry, ...spotsOf(timeline) };
  // By then the camera has set off, if it is going to.
  queueMicrotask(() => {
    if (document.hidden) return stop();
    const wait = timeToRest() * WAIT_FOR_CAMERA;
    // The end of a turn or a line of chat has nothing to show, and lets the action before it finish.
    if (timeline.cues.length) hurry(wait ? timelineOf(before, after, surface.peek(), wait) : timeline);
    for (const { sound, time } of soundsOf(timeline, entry)) later(wait + time, () => playSound(sound));
  });
}

let shown = view.peek();
view.subscribe((now) => {
  const before = shown;
  shown = now;
  if (now.seq !== before.seq || now.models !== before.models) show(before, now);
});
// A whole view comes after a break in the connection, or from another scene, and what it brings is old news.
onEvent("view", () => queueMicrotask(forget));
document.addEventListener("visibilitychange", stop);
addEventListener("pointerdown", () => hurry(), { capture: true });
addEventListener("keydown", (event) => event.repeat || hurry(), { capture: true });

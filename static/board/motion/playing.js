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
/** @typedef {ReturnType<typeof soundsOf>} Sounds */

/** The camera slows as it arrives, so an action need not wait for all of its glide. */
const WAIT_FOR_CAMERA = 0.7;

export const playing = signal(NOTHING);
/** The newest action and where it happened, for the camera to follow. It is set under reduced motion too. */
export const lastAction = signal(/** @type {{entry: LogEntry} & ReturnType<typeof spotsOf> | null} */ (null));
/** Whether the board is still showing what came of a deed. */
export const telling = signal(false);

export const actors = computed(() => playing.value.actors);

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

/** On the clock of `performance.now`, or null while the timeline waits for its first frame. @type {number | null} */
let began = null;
let firstFrame = 0;

/** Milliseconds into the timeline that is playing. */
export const elapsed = (now = performance.now()) => (began === null ? 0 : now - began);

/** @param {Timeline} timeline @param {Sounds} [sounds] */
function play(timeline, sounds = []) {
  for (const timer of timers) clearTimeout(timer);
  cancelAnimationFrame(firstFrame);
  [timers, began] = [[], null];
  const shown = timeline.cues.length && !reducedMotion.peek() ? timeline : NOTHING;
  const [told, moving] = [toldAt(shown.cues), movingIn(shown.cues)];
  const start = () => {
    began = performance.now();
    for (const { sound, time } of sounds) later(time, () => playSound(sound));
    if (told) later(told, () => (telling.value = false));
    if (moving.length) later(endOf(moving), hurry);
    else if (shown !== NOTHING) later(endOf(shown.cues), stop);
  };
  telling.value = told > 0;
  playing.value = shown;
  // The first frame also draws all else that has changed. On a slow phone, a lunge would be over before it was.
  if (moving.length) firstFrame = requestAnimationFrame(() => (firstFrame = requestAnimationFrame(start)));
  else start();
}

const stop = () => play(NOTHING);

function forget() {
  lastAction.value = null;
  stop();
}

const hurry = () => play(hurried(playing.peek(), elapsed()));

/** @param {View} before @param {View} after */
function show(before, after) {
  if (!followsOn(before, after)) return forget();
  const [[entry], timeline] = [entriesBetween(before, after), timelineOf(before, after, surface.peek())];
  if (entry) lastAction.value = { entry, ...spotsOf(timeline) };
  // By then the camera has set off, if it is going to.
  queueMicrotask(() => {
    if (document.hidden) return stop();
    const wait = timeToRest() * WAIT_FOR_CAMERA;
    const next = wait ? timelineOf(before, after, surface.peek(), wait) : timeline;
    const sounds = soundsOf(next, entry);
    // The end of a turn or a roll in the chat has nothing to show, and lets the action before it finish.
    if (next.cues.length) play(hurried(playing.peek(), elapsed(), next), sounds);
    else for (const { sound } of sounds) playSound(sound);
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
addEventListener("pointerdown", hurry, { capture: true });
addEventListener("keydown", (event) => event.repeat || hurry(), { capture: true });

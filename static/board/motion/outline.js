// Where a timeline happens, for the camera, and what it sounds like. It touches no page, so Node can test it.

/** @import { LogEntry, Point } from "../../net/types.js" */
/** @import { Sound } from "../../ui/sounds.js" */
/** @import { Cue, Timeline } from "./timeline.js" */

/** A sound is not repeated within this time, so twenty wounds are no louder than one. */
const ECHO_MS = 200;

/** @type {(cue: Cue) => Point[]} */
export function pointsOf(cue) {
  if (cue.kind === "walk") return cue.path;
  if (cue.kind === "blast") return cue.area.flat();
  if (cue.kind === "word") return [cue.at, cue.to ?? cue.at];
  return "at" in cue ? [cue.at] : [cue.from, cue.to];
}

/**
 * All the spots of an action, and those where it ends: its targets, or else the ends of its walks. A model that has
 * gone out of sight counts for nothing.
 * @type {(timeline: Timeline) => {spots: Point[], outcome: Point[]}}
 */
export function spotsOf({ cues, actors }) {
  const seen = cues.filter((cue) => !("model" in cue) || actors.get(cue.model)?.after);
  const struck = seen.flatMap((cue) =>
    cue.kind === "arrow" || cue.kind === "bolt"
      ? [cue.to]
      : ["blast", "word", "flinch"].includes(cue.kind)
        ? pointsOf(cue)
        : [],
  );
  return {
    spots: seen.flatMap(pointsOf),
    outcome: struck.length ? struck : seen.flatMap((cue) => pointsOf(cue).slice(-1)),
  };
}

/** @type {(cue: Cue, timeline: Timeline) => Sound | undefined} */
function soundOf(cue, { actors }) {
  if (cue.kind === "word") return cue.says === "miss" ? "miss" : undefined;
  if (cue.kind === "flinch") return "hit";
  if (cue.kind === "arrow" || cue.kind === "bolt") return "arrow";
  if (cue.kind === "fall") {
    const { after } = actors.get(cue.model) ?? {};
    return !after || after.defeated || after.dying ? "fall" : undefined;
  }
  return cue.kind === "blast" ? "blast" : undefined;
}

/** Real dice have made their own noise. @param {LogEntry} entry */
const hasDice = ({ cards = [] }) =>
  cards
    .flatMap(({ rolls, rows }) => [...rolls, ...rows.flatMap(({ results }) => results)])
    .some(({ dice, typed }) => dice?.length && !typed);

/** @type {(timeline: Timeline, entry?: LogEntry) => {sound: Sound, time: number}[]} */
export function soundsOf(timeline, entry) {
  /** @type {{sound: Sound, time: number}[]} */
  const sounds = entry && hasDice(entry) ? [{ sound: "dice", time: 0 }] : [];
  for (const cue of timeline.cues.toSorted((a, b) => a.start - b.start)) {
    const sound = soundOf(cue, timeline);
    const isEcho = sounds.some((other) => other.sound === sound && cue.start - other.time < ECHO_MS);
    if (sound && !isEcho) sounds.push({ sound, time: cue.start });
  }
  return sounds;
}

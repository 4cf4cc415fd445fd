// What happened between two views, as cues in the order in which the board shows them. It touches no page, so Node can
// test it. Times are milliseconds from the start, and spots are the middles of bases, in map units.
import { boxOf, clamp, distance, lengthOf, middleOf } from "../shapes.js";
import { beatsBetween } from "./beats.js";

/** @import { Model, Point, View } from "../../net/types.js" */
/** @import { Surface } from "../surfaces/index.js" */
/** @import { Beat } from "./beats.js" */

/**
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {kind: "walk", model: string, path: Point[], forced?: boolean}} Walk
 * @typedef {Span & {kind: "lunge" | "cast" | "flinch" | "fall", model: string, at: Point, towards?: Point, type?: string}} Gesture
 *   `type` is a type of damage. A model that gets up again falls the other way.
 * @typedef {Span & {kind: "arrow" | "bolt", from: Point, to: Point, type?: string, misses?: boolean}} Shot
 * @typedef {Span & {kind: "blast", area: Point[][], from: Point, radius: number, type?: string}} Blast
 * @typedef {Span & {kind: "word", model: string, at: Point, says: "damage" | "heal" | "miss" | "saved" | "failed",
 *   amount: number, critical?: boolean, saved?: boolean, row: number, to?: Point}} Word
 *   Rises from a model, `row` lines above the first, and goes with it `to` where it is pushed.
 * @typedef {Walk | Gesture | Shot | Blast | Word} Cue
 *
 * @typedef {object} Actor A model that takes part.
 * @property {Model} [before] Missing if it comes into sight.
 * @property {Model} [after] Missing if it goes out of sight.
 * @property {Cue[]} cues
 * @property {number} settles Until then it looks as it did before.
 *
 * @typedef {{cues: Cue[], actors: Map<string, Actor>}} Timeline
 */

const WALK = { aSquare: 55, least: 160, most: 700 };
const FLIGHT = { aSquare: 22, least: 180, most: 380 };
const MS = { lunge: 260, cast: 220, flinch: 200, fall: 360, blast: 760, word: 1100 };
/** The share of a blast's time in which it spreads. It then fades. */
export const SPREADING = 0.5;
/** A longer action is played faster, so that it is over before the computer's next step. */
const MOST_MS = 1500;
/** Words that rise from one model within this time stand above each other. */
const CROWDED_MS = 500;
/** The time that it takes to read a word. */
const GLANCE_MS = 650;
const WEAPON_DAMAGE = ["piercing", "slashing", "bludgeoning"];

/** @type {Timeline} */
export const NOTHING = { cues: [], actors: new Map() };

/** @type {(cues: Cue[]) => number} */
export const endOf = (cues) => cues.reduce((last, { end }) => Math.max(last, end), 0);

/** All but the words, which go on rising after the models have come to rest. @type {(cues: Cue[]) => Cue[]} */
export const movingIn = (cues) => cues.filter(({ kind }) => kind !== "word");

/** When all that came of the deeds has been shown, and can have been read. Walks count for nothing. @type {(cues: Cue[]) => number} */
export const toldAt = (cues) =>
  Math.max(0, ...cues.map(({ kind, start, end }) => (kind === "walk" ? 0 : kind === "word" ? start + GLANCE_MS : end)));

/** Gives each beat its time. Deeds follow one another, and what comes of a deed happens as it reaches each target. */
class Schedule {
  /** @param {View} before @param {View} after @param {Surface} surface @param {Beat[]} beats */
  constructor(before, after, surface, beats) {
    this.surface = surface;
    /** @type {Map<string, Model>} */
    this.models = new Map([...Object.entries(before.models), ...Object.entries(after.models)]);
    /** @type {Cue[]} */
    this.cues = [];
    /** When all that is scheduled has had its effect, and the next deed can begin. */
    this.free = 0;
    /** When the present deed reaches a model: those that it has been worked out for, and any other. */
    this.reached = /** @type {Map<string, number>} */ (new Map());
    this.reaches = (/** @type {Point} */ _spot) => 0;
    /** Where the models that walk are at the present beat. Each begins at the start of its first walk. */
    this.spots = /** @type {Map<string, Point>} */ (new Map());
    this.previous = /** @type {Beat | undefined} */ (undefined);
    this.caster = /** @type {string | undefined} */ (undefined);
    for (const { whom, path } of beats.toReversed()) if (whom && path) this.put(whom, path[0]);
    for (const beat of beats) this.take(beat);
  }

  /** @param {string} id @param {Point} at */
  put(id, at) {
    const model = this.models.get(id);
    if (model) this.spots.set(id, this.surface.centreOf(at, model.width));
  }

  /** A model's id and spot, if the reader knows of it. @param {string} [id] */
  find(id = "") {
    const model = this.models.get(id);
    return model && { model: id, at: this.spots.get(id) ?? this.surface.centreOf(model.at, model.width) };
  }

  /** @param {Point[]} path @param {typeof WALK} pace */
  timeFor(path, { aSquare, least, most }) {
    return clamp((lengthOf(path) / this.surface.square) * aSquare, least, most);
  }

  /** @param {Cue} cue @param {number} [done] When the next deed may begin, if before the cue's end. */
  add(cue, done = cue.end) {
    this.cues.push(cue);
    this.free = Math.max(this.free, done);
    return done;
  }

  /** Begins a deed whose effects are all at one time. @param {number} time */
  landsAt(time) {
    this.reached.clear();
    this.reaches = () => time;
  }

  /** @param {{model: string, at: Point}} target */
  timeAt({ model, at }) {
    return this.reached.get(model) ?? this.reaches(at);
  }

  /** @param {Beat} beat */
  take(beat) {
    if (beat.kind === "walk") this.walk(beat);
    else if (beat.kind === "strike") this.strike(beat);
    else if (beat.kind === "cast") this.cast(beat);
    else if (beat.kind === "blast") this.blast(beat);
    else this.suffer(beat);
    this.previous = beat;
  }

  /** @param {Beat} beat */
  walk({ whom: id = "", path: spots = [], forced }) {
    const [model, walker] = [this.models.get(id), this.find(id)];
    if (!model || !walker) return;
    const path = spots.map((at) => this.surface.centreOf(at, model.width));
    if (!forced && this.previous?.kind !== "walk") this.landsAt(this.free); // A group sets off together.
    const start = this.timeAt(walker);
    const end = this.add({ kind: "walk", model: id, path, forced, start, end: start + this.timeFor(path, WALK) });
    this.reached.set(id, end);
    this.spots.set(id, path[path.length - 1]);
    if (forced) this.carryAlong(id, start, end);
  }

  /** A blow is dealt before its push. Its number goes with the model, which falls where it lands.
   * @param {string} id @param {number} start @param {number} end */
  carryAlong(id, start, end) {
    const to = this.spots.get(id);
    for (const cue of this.cues) {
      if (!("model" in cue) || cue.model !== id || cue.start < start) continue;
      if (cue.kind === "word") cue.to = to;
      if (cue.kind === "fall") Object.assign(cue, { at: to, start: end, end: end + MS.fall });
    }
  }

  /** @param {Omit<Shot, keyof Span>} shot @param {number} start */
  shoot(shot, start) {
    return this.add({ ...shot, start, end: start + this.timeFor([shot.from, shot.to], FLIGHT) });
  }

  /** @param {Beat} beat */
  strike({ who, whom, ranged, hit, damage_type: type }) {
    const [doer, target, start] = [this.find(who), this.find(whom), this.free];
    this.landsAt(start);
    if (!target) return;
    if (doer && ranged) {
      const isArrow = type ? WEAPON_DAMAGE.includes(type) : who !== this.caster;
      const kind = isArrow ? "arrow" : "bolt";
      this.landsAt(this.shoot({ kind, from: doer.at, to: target.at, type, misses: hit === false }, start));
    } else if (doer) {
      this.add({ kind: "lunge", ...doer, towards: target.at, start, end: start + MS.lunge });
      this.landsAt(start + MS.lunge / 2);
    }
    if (hit === false) this.say(target, "miss");
    else this.flinch(target);
  }

  /** @param {Beat} beat */
  cast({ who, targets = [], damage_type: type }) {
    const [doer, start] = [this.find(who), this.free];
    this.caster = who;
    this.landsAt(start);
    if (!doer) return;
    const released = this.add({ kind: "cast", ...doer, type, start, end: start + 2 * MS.cast }, start + MS.cast);
    this.landsAt(released);
    for (const target of [...new Set(targets)].flatMap((id) => (id !== who && this.find(id)) || [])) {
      this.reached.set(target.model, this.shoot({ kind: "bolt", from: doer.at, to: target.at, type }, released));
    }
  }

  /** @param {Beat} beat */
  blast({ who, area = [], from = middleOf(boxOf(area.flat())), damage_type: type }) {
    if (!area.length) return;
    const [doer, width] = [this.find(who), this.models.get(who ?? "")?.width ?? 0];
    const isHurled = doer && who === this.caster && distance(doer.at, from) > width;
    const start = isHurled ? this.shoot({ kind: "bolt", from: doer.at, to: from, type }, this.free) : this.free;
    const radius = area.flat().reduce((most, corner) => Math.max(most, distance(from, corner)), 1e-6);
    const spreads = MS.blast * SPREADING;
    this.add({ kind: "blast", area, from, radius, type, start, end: start + MS.blast }, start + spreads);
    this.reached.clear();
    this.reaches = (/** @type {Point} */ spot) => start + spreads * Math.min(1, distance(from, spot) / radius);
  }

  /** @param {Beat} beat */
  suffer(beat) {
    const target = this.find(beat.whom);
    if (!target) return;
    if (beat.kind === "save") this.say(target, beat.passed ? "saved" : "failed");
    else if (beat.kind === "heal") this.say(target, "heal", beat.amount);
    else if (beat.kind === "damage") {
      this.say(target, "damage", beat.amount, beat.critical);
      this.flinch(target);
    } else {
      const start = this.timeAt(target) + MS.flinch;
      this.add({ kind: "fall", ...target, start, end: start + MS.fall }, start);
    }
  }

  /** @param {{model: string, at: Point}} target */
  flinch(target) {
    const start = this.timeAt(target);
    this.add({ kind: "flinch", ...target, start, end: start + MS.flinch }, start);
  }

  /** @param {{model: string, at: Point}} target @param {Word["says"]} says @param {number} amount @param {boolean} [critical] */
  say(target, says, amount = 0, critical = undefined) {
    const start = this.timeAt(target);
    const last = this.cues.findLast((cue) => cue.kind === "word" && cue.model === target.model);
    // A save and the parts of one blow make one number.
    if (says === "damage" && last?.kind === "word" && last.start === start && !["heal", "miss"].includes(last.says)) {
      const saved = last.saved || last.says === "saved";
      Object.assign(last, { says, amount: last.amount + amount, critical: last.critical || critical, saved });
    } else this.add({ kind: "word", ...target, says, amount, critical, row: 0, start, end: start + MS.word }, start);
  }
}

/** @type {(cues: Cue[]) => Cue[]} */
function inRows(cues) {
  /** @type {Map<string, Word>} */
  const latest = new Map();
  return cues.map((cue) => {
    if (cue.kind !== "word") return cue;
    const below = latest.get(cue.model);
    const word = { ...cue, row: below && cue.start - below.start < CROWDED_MS ? below.row + 1 : 0 };
    latest.set(cue.model, word);
    return word;
  });
}

/** @type {(cues: Cue[], before: View, after: View) => Map<string, Actor>} */
function actorsOf(cues, before, after) {
  /** @type {Map<string, Actor>} */
  const actors = new Map();
  for (const cue of cues) {
    if (!("model" in cue)) continue;
    const [was, is] = [before, after].map(({ models }) =>
      Object.hasOwn(models, cue.model) ? models[cue.model] : undefined,
    );
    const actor = actors.get(cue.model) ?? { before: was, after: is, cues: [], settles: 0 };
    const changes = cue.kind === "walk" ? cue.end : cue.kind === "fall" ? (cue.start + cue.end) / 2 : cue.start;
    actor.cues.push(cue);
    actor.settles = Math.max(actor.settles, changes);
    actors.set(cue.model, actor);
  }
  return actors;
}

/** For two views of which the second follows on from the first. It begins after `wait`.
 * @type {(before: View, after: View, surface: Surface, wait?: number) => Timeline} */
export function timelineOf(before, after, surface, wait = 0) {
  const beats = beatsBetween(before, after);
  if (!beats.length) return NOTHING;
  const schedule = new Schedule(before, after, surface, beats);
  const pace = Math.min(1, MOST_MS / schedule.free);
  const cues = inRows(
    schedule.cues.map((cue) => {
      const start = wait + cue.start * pace;
      return { ...cue, start, end: cue.kind === "word" ? start + MS.word : wait + cue.end * pace };
    }),
  );
  return { cues, actors: actorsOf(cues, before, after) };
}

/**
 * Skips the rest of a timeline, from some time on, and goes on to the next. Only its words remain, so that no result is
 * lost: they rise at once.
 * @type {(timeline: Timeline, time: number, next?: Timeline) => Timeline}
 */
export function hurried({ cues }, time, next = NOTHING) {
  const words = cues
    .filter((cue) => cue.kind === "word" && cue.end > time)
    .map((word) => {
      const start = Math.min(0, word.start - time);
      return { ...word, start, end: start + MS.word };
    });
  return { cues: inRows([...words, ...next.cues]), actors: next.actors };
}

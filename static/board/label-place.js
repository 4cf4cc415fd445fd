// Finds room for a label about a base: beside it if there is any, else further out at the end of a leader line.
// Lengths are in map units, with y up, but for those named PX.
import {
  between,
  clamp,
  distance,
  distanceToLine,
  isWithin,
  overlaps,
  radians,
  segmentsCross,
  towards,
} from "./shapes.js";

/** @import { Box, Point } from "./shapes.js" */
/** @typedef {{centre: Point, radius: number}} Disc */
/** @typedef {{box: Box, leader?: [Point, Point]}} Place */
/**
 * @typedef {object} Room What a label must keep off, and within.
 * @property {Disc[]} bases
 * @property {Place[]} labels
 * @property {Box} bounds
 * @property {number} px One CSS pixel.
 */

const GAP_PX = 4;
/** A label on a leader keeps this far from other bases, or it would be read as theirs. */
const APART_PX = 17;
/** Below, above, right and left, in degrees. */
const SIDES = [270, 90, 0, 180];
const WAYS = [...SIDES, ...[0, 90, 180, 270].flatMap((side) => [side + 22, side + 45, side + 68])];
const FURTHER_PX = [10, 24, 42, 60, 80, 104, 132, 164];
/** What a leader's crossing of a base, a label or a leader costs, and leaving the picture, as pixels of distance. */
const HARM_PX = { base: 45, label: 90, leader: 250, outside: 400 };
const SAMPLES = [0.1, 0.25, 0.4, 0.55, 0.7, 0.85];

/** @type {(line: [Point, Point] | undefined, box: Box) => boolean} */
const crosses = (line, box) => Boolean(line && SAMPLES.some((share) => isWithin(box, between(...line, share))));

/** The box that lies wholly beyond a point, seen from the base. @type {(disc: Disc, size: Point, degrees: number, gap: number) => Box} */
function boxBeyond({ centre, radius }, [width, height], degrees, gap) {
  const [x, y] = towards(centre, degrees, radius + gap);
  const [across, up] = [Math.cos, Math.sin].map((part) => clamp(2 * part(radians(degrees)), -1, 1));
  const [left, bottom] = [x + ((across - 1) * width) / 2, y + ((up - 1) * height) / 2];
  return [left, bottom, left + width, bottom + height];
}

/** Whether a box keeps a `gap` from every base but its own, and is off every label. @type {(box: Box, own: Disc, gap: number, room: Room) => boolean} */
function isFree(box, own, gap, { bases, labels }) {
  const [left, bottom, right, top] = box;
  // This runs for each name and each base, so it makes no objects.
  for (const { centre, radius } of bases) {
    const across = Math.max(left - centre[0], centre[0] - right, 0);
    const up = Math.max(bottom - centre[1], centre[1] - top, 0);
    const least = radius + (centre[0] === own.centre[0] && centre[1] === own.centre[1] ? 0 : gap);
    if (across * across + up * up < least * least) return false;
  }
  return !labels.some((label) => overlaps(box, label.box));
}

/** @type {(box: Box, bounds: Box) => boolean} */
const isInside = ([left, bottom, right, top], bounds) =>
  isWithin(bounds, [left, bottom]) && isWithin(bounds, [right, top]);

/** A place right beside the base, if one is free. @type {(disc: Disc, size: Point, room: Room) => Place | undefined} */
export function placeBeside(disc, size, room) {
  const box = SIDES.map((side) => boxBeyond(disc, size, side, GAP_PX * room.px)).find(
    (one) =>
      isInside(one, room.bounds) &&
      isFree(one, disc, room.px, room) &&
      !room.labels.some(({ leader }) => crosses(leader, one)),
  );
  return box && { box };
}

/** The free place whose leader is shortest and crosses least. @type {(disc: Disc, size: Point, room: Room) => Place | undefined} */
export function placeApart(disc, size, room) {
  const { bases, labels, bounds, px } = room;
  /** @type {Place | undefined} */
  let best;
  let least = Infinity;
  for (const far of FURTHER_PX) {
    for (const way of far < least ? WAYS : []) {
      const box = boxBeyond(disc, size, way, far * px);
      if (!isFree(box, disc, APART_PX * px, room)) continue;
      /** @type {[Point, Point]} */
      const leader = [towards(disc.centre, way, disc.radius), towards(disc.centre, way, disc.radius + far * px)];
      const crossed = bases.filter(
        ({ centre, radius }) => distance(centre, disc.centre) > px && distanceToLine(centre, leader) < 0.8 * radius,
      );
      const tangled = labels.filter((label) => crosses(leader, label.box) || crosses(label.leader, box));
      const isKnotted = labels.some((label) => label.leader && segmentsCross(leader, label.leader));
      const harm =
        far +
        crossed.length * HARM_PX.base +
        tangled.length * HARM_PX.label +
        (isKnotted ? HARM_PX.leader : 0) +
        (isInside(box, bounds) ? 0 : HARM_PX.outside);
      if (harm < least) [best, least] = [{ box, leader }, harm];
    }
  }
  return best;
}

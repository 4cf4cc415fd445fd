// Plane geometry for drawing and for finding what is under the pointer. It rules on nothing.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box Left, bottom, right, top. */

export const TURN = 2 * Math.PI;

/** @type {(degrees: number) => number} */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** Degrees anticlockwise from +x, 0 to 360. @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => ((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI + 360) % 360;

/** @type {(from: Point, degrees: number, length: number) => Point} */
export const towards = (from, degrees, length) => [
  from[0] + Math.cos(radians(degrees)) * length,
  from[1] + Math.sin(radians(degrees)) * length,
];

/** To a hundredth of a unit, which keeps commands short. @type {(point: Point) => Point} */
export const rounded = ([x, y]) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100];

/** As fine as the map editor works. @type {(point: Point) => Point} */
export const fine = ([x, y]) => [Math.round(x * 1e4) / 1e4, Math.round(y * 1e4) / 1e4];

/** A step of 0 leaves the point where it is. @type {(point: Point, step: number) => Point} */
export const inSteps = ([x, y], step) =>
  fine(step ? [Math.round(x / step) * step, Math.round(y / step) * step] : [x, y]);

/** @type {(a: Point, b: Point) => Point[]} */
export const rectangle = (a, b) => [a, [b[0], a[1]], b, [a[0], b[1]]];

/** @type {(point: Point, a: Point, b: Point) => Point} */
export function nearestOnSegment(point, a, b) {
  const [dx, dy] = minus(b, a);
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return between(a, b, clamp(along, 0, 1));
}

/** @type {(point: Point, line: Point[]) => number} */
export function distanceToLine(point, line) {
  let least = distance(point, line[0]);
  for (let i = 1; i < line.length; i++) {
    least = Math.min(least, distance(point, nearestOnSegment(point, line[i - 1], line[i])));
  }
  return least;
}

/** Positive if the point lies to the left of the way from `a` to `b`. @type {(point: Point, segment: [Point, Point]) => number} */
const sideOf = ([x, y], [a, b]) => (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);

/** @type {(one: [Point, Point], other: [Point, Point]) => boolean} */
export const segmentsCross = (one, other) =>
  sideOf(one[0], other) * sideOf(one[1], other) < 0 && sideOf(other[0], one) * sideOf(other[1], one) < 0;

/** @type {(line: Point[]) => number} */
export const lengthOf = (line) => line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);

/** The point that lies a share (0 to 1) of the way along a line. @type {(line: Point[], share: number) => Point} */
export function along(line, share) {
  let left = lengthOf(line) * share;
  for (let i = 1; i < line.length; i++) {
    const stretch = distance(line[i - 1], line[i]);
    if (left < stretch) return between(line[i - 1], line[i], left / stretch);
    left -= stretch;
  }
  return line[line.length - 1];
}

/** @type {(point: Point, polygon: Point[]) => boolean} */
export function isInside([x, y], polygon) {
  let inside = false;
  polygon.forEach(([ax, ay], i) => {
    const [bx, by] = polygon[(i + 1) % polygon.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
  });
  return inside;
}

/** @type {(points: Point[], margin?: number) => Box} */
export function boxOf(points, margin = 0) {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return [left - margin, bottom - margin, right + margin, top + margin];
}

/** The corners of the box round some points, if there are any. @type {(points: Point[], margin?: number) => Point[]} */
export function cornersRound(points, margin) {
  const [left, bottom, right, top] = boxOf(points, margin);
  return points.length ? rectangle([left, bottom], [right, top]) : [];
}

/** @type {(box: Box) => Point} */
export const middleOf = ([left, bottom, right, top]) => [(left + right) / 2, (bottom + top) / 2];

/** @type {(a: Box, b: Box) => boolean} */
export const overlaps = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** @type {(box: Box, point: Point, margin?: number) => boolean} */
export const isWithin = (box, [x, y], margin = 0) =>
  x >= box[0] - margin && x <= box[2] + margin && y >= box[1] - margin && y <= box[3] + margin;

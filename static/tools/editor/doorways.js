/** Closes the wall behind a door or window that is moved. It touches no page, so Node can test it. */

import { distance, distanceToLine, minus } from "../../board/shapes.js";

/** @import { Point, Wall } from "../../net/types.js" */

// The cosine of the widest angle at which a wall still runs along a door, and not into it.
const IN_LINE = 0.9;

/** @param {Wall} wall */
const isOpening = ({ kind }) => kind === "door" || kind === "window";

/** Whether a wall goes on in the line of an opening, from one of its ends. @type {(wall: Wall, ends: Point[], reach: number) => boolean} */
function continues({ points }, [a, b], reach) {
  const [dx, dy] = minus(b, a);
  return points.slice(1).some((end, i) => {
    const [wx, wy] = minus(end, points[i]);
    const isParallel = Math.abs(dx * wx + dy * wy) > IN_LINE * distance(a, b) * distance(points[i], end);
    return isParallel && [a, b].some((jamb) => distanceToLine(jamb, [points[i], end]) <= reach);
  });
}

/**
 * New walls for the places that openings leave, where these were set in a wall that stays. The server then cuts each
 * opening anew.
 * @param {Wall[]} moved Where they were. @param {Wall[]} walls All of the map's. @param {number} reach In map units.
 */
export function wallsBehind(moved, walls, reach) {
  const ids = new Set(moved.map(({ id }) => id));
  const staying = walls.filter((wall) => !ids.has(wall.id) && !isOpening(wall));
  return moved.filter(isOpening).flatMap(({ points }) => {
    const wall = staying.find((other) => continues(other, [points[0], points[points.length - 1]], reach));
    return wall ? [{ ...wall, id: "", points }] : [];
  });
}

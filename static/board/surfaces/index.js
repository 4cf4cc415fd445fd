// The surfaces that a game is played on, as far as the page must know them to snap and to draw. They rule on nothing.
// No other file asks which surface it is on: what differs between them is a member of `Surface`.
import { HEX_COLUMNS, HEX_ROWS } from "./hexes.js";
import { OPEN_TABLE } from "./open-table.js";
import { SQUARES } from "./squares.js";

/** @import { Box, Point } from "../shapes.js" */
/** @import { Cells } from "./cells.js" */

/**
 * How one axis is numbered: number n lies at `first + n * pitch`, and a map of n is `n * pitch + rim` long.
 * @typedef {{first: number, pitch: number, rim: number}} Axis
 *
 * The steps of a turn, in degrees from `first`: by the handle, by the handle with Alt, by a key, and by a key with Shift.
 * @typedef {{first: number, handle: number, fine: number, key: number, long: number}} Turns
 *
 * How trees and boulders are set out: one on each of `cells`, up to `stray` from its middle, with a radius from `least`
 * to `most`. An area narrower than `lone` is one figure.
 * @typedef {{cells: Cells, stray: number, least: number, most: number, lone: number}} Planting
 */

/**
 * Lengths are in map units. `at` is a model's position as the server has it, and `centre` the middle of its base.
 * @typedef {object} Surface
 * @property {number} square The length that counts as one square.
 * @property {Cells} cells What the `squares` of an area or an answer name.
 *
 * @property {(at: Point, width: number) => Point} centreOf
 * @property {(centre: Point, width: number) => Point} snapped The `at` that puts a base nearest to a centre.
 * @property {(at: Point, width: number) => Point[]} footprint The cells under a base.
 * @property {(point: Point, centre: Point, width: number) => number} gapTo Less than 0 inside the base.
 * @property {(a: Point, aWidth: number, b: Point, bWidth: number) => number} gapBetween By centres; less than 0 if the bases overlap.
 *
 * @property {(at: Point, step: Point) => Point} stepped Where an arrow key leads.
 * @property {(at: Point, to: Point, most: number) => Point} shortened The `at` on the way to `to` that is no further than `most`.
 * @property {boolean} goesStraight Whether a path may be any straight line.
 * @property {(rules: Record<string, unknown>) => Turns} turns
 *
 * @property {(point: Point) => Point} originNear Where a template starts.
 * @property {(point: Point) => Point} cornerNear Where a wall's corner or a light goes.
 * @property {(by: Point) => Point} shiftNear The nearest shift that leaves such corners on such spots.
 * @property {(by: Point) => Point} marginNear The nearest margin that can be added on the left and at the bottom.
 * @property {(from: Point, to: Point, snaps: boolean) => Box} blockBetween The terrain that a drag marks out.
 * @property {(per: number) => number} lengthStep What a template's length goes up by. `per` is that of the table's unit.
 * @property {number} doorWidth
 *
 * @property {(per: number) => [Axis, Axis]} axes
 * @property {(point: Point, per: number) => Point} placeOf A point's coordinates, as people name them.
 * @property {(size: Point, per: number) => Point} sizeOf A map's width and height, as people name them.
 * @property {boolean} hasWholeSize Whether a map's size is typed in whole numbers.
 *
 * @property {(path: CanvasPath, box: Box) => void} traceGrid
 * @property {(path: CanvasPath, centre: Point, width: number, depth: number) => void} traceRing The ground within `depth` of a base.
 * @property {(width: number) => number} tokenRadius
 * @property {(width: number) => boolean} needsPlinth Whether the token alone leaves in doubt which ground a base takes.
 * @property {(path: Point[]) => Point[]} milestones The spots of a path at which its cost so far is written.
 * @property {Point} pinOffset From such a spot to a mark that must not hide the cost.
 * @property {(size: number) => Planting} planting For figures that are `size` squares wide.
 */

/** By `map.surface`. @type {Record<string, Surface>} */
export const SURFACES = { table: OPEN_TABLE, grid: SQUARES, hex_rows: HEX_ROWS, hex_columns: HEX_COLUMNS };

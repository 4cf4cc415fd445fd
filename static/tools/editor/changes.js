/** What can be done to the selected parts of the map. Each is one command, and so one step of undo. */

import { squareSize, surface } from "../../board/bases.js";
import { camera } from "../../board/camera.js";
import { pointedAt } from "../../board/input.js";
import { distance, fine, middleOf, minus, plus } from "../../board/shapes.js";
import { outlineRound } from "../../board/surfaces/cells.js";
import { SURFACES } from "../../board/surfaces/index.js";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { preference } from "../../state.js";
import { toast } from "../../ui/index.js";
import { boxAround, footOn } from "./finding.js";
import { chosen, chosenIds, countOf, FAMILIES, idsOf, NO_PARTS, NOTHING } from "./state.js";

/** @import { Json, Point, Wall } from "../../net/types.js" */
/** @import { Parts } from "./state.js" */

/** Kept by the browser, so that a room copied at one table can be pasted at another. */
export const clipboard = preference("editor.clipboard", /** @type {{parts: Parts, surface: string} | null} */ (null));

/** Adds parts without an id and replaces the others. @param {Pick<import("../../net/types.js").CommandOf<"edit_map">, keyof Parts | "floor" | "close_behind">} parts */
export async function save(parts) {
  const ruling = await send({ type: "edit_map", ...parts });
  return ruling?.legal ? /** @type {import("./state.js").Ids} */ (ruling.saved) : null;
}

/** Cells can only move by whole ones. @type {(parts: Parts, by: Point, scale?: number) => Parts} */
export function shifted({ walls, terrain, lights, exits }, by, scale = 1) {
  const moved = (/** @type {Point} */ [x, y]) => fine(plus([x * scale, y * scale], by));
  const { cells } = surface.peek();
  const steps = cells.shiftNear(by);
  return {
    walls: walls.map((wall) => ({ ...wall, points: wall.points.map(moved) })),
    terrain: terrain.map((area) => ({
      ...area,
      points: area.points?.map(moved),
      squares: area.squares?.map((cell) => cells.cellAt(plus(cells.middleOf(cell), steps))),
    })),
    lights: lights.map((light) => ({ ...light, at: moved(light.at), range: light.range * scale })),
    exits: exits.map((exit) => ({ ...exit, at: moved(exit.at) })),
  };
}

/** Saves the selection in a new place. A door that leaves its wall leaves no hole. @param {Parts} from @param {Parts} to */
export function move(from, to) {
  if (JSON.stringify(to) === JSON.stringify(shifted(from, [0, 0]))) return undefined;
  return save({ ...to, close_behind: true });
}

/** Moves the selection as an arrow key says, by whole cells. @param {Parts} parts @param {Point} step */
export function nudge(parts, [right, up]) {
  const [{ square, stepped }, from] = [surface.peek(), middleOf(boxAround(parts))];
  return move(parts, shifted(parts, minus(stepped(from, [right * square, up * square]), from)));
}

/** Sets fields on every selected part of one family. @param {keyof Parts} family @param {Json} fields */
export function change(family, fields) {
  return save({ [family]: chosen.peek()[family].map((part) => ({ ...part, ...fields })) });
}

export async function removeChosen() {
  if (countOf(chosen.peek())) await send({ type: "edit_map", remove: idsOf(chosen.peek()) });
}

/** @param {Parts} parts */
async function addCopies(parts) {
  const copies = FAMILIES.map((family) => [family, parts[family].map((part) => ({ ...part, id: "" }))]);
  chosenIds.value = (await save(Object.fromEntries(copies))) ?? NOTHING;
}

export function copy() {
  if (!countOf(chosen.peek())) return;
  clipboard.value = { parts: chosen.peek(), surface: view.peek().map.surface };
  toast(t("Copied."), { kind: "done" });
}

/** Cells that were copied on another surface become outlines. @type {(parts: Parts, source: import("../../board/surfaces/index.js").Surface) => Parts} */
function fromSurface(parts, { cells, square }) {
  if (cells === surface.peek().cells) return parts;
  const terrain = parts.terrain.flatMap(({ squares = [], points = [], ...area }) =>
    [points, ...squares.map((cell) => outlineRound(cells, cells.middleOf(cell)))]
      .filter((outline) => outline.length)
      .map((outline) => ({ ...area, points: outline, squares: [] })),
  );
  return shifted({ ...parts, terrain }, [0, 0], squareSize.peek() / square);
}

/** Under the pointer, or else in the middle of the window; by whole squares, so that walls stay on the grid. */
export async function paste() {
  const copied = clipboard.peek();
  if (!copied) return;
  const parts = fromSurface({ ...NO_PARTS, ...copied.parts }, SURFACES[copied.surface] ?? surface.peek());
  const { x, y } = camera.peek();
  const by = minus(pointedAt.peek() ?? [x, y], middleOf(boxAround(parts)));
  await addCopies(shifted(parts, surface.peek().cells.shiftNear(by)));
}

export async function duplicate() {
  const { cells, square } = surface.peek();
  if (countOf(chosen.peek())) await addCopies(shifted(chosen.peek(), cells.shiftNear([square, -square])));
}

/** Widens the selection to everything of the same kinds; or, if there is none, selects the whole map. */
export function selectAlike() {
  const [{ walls, terrain, lights, exits }, now] = [view.peek().map, chosen.peek()];
  const all = !countOf(now);
  const kinds = new Set([...now.walls.map(({ kind }) => kind), ...now.terrain.map(({ kind, piece }) => piece ?? kind)]);
  chosenIds.value = idsOf({
    walls: walls.filter(({ kind }) => all || kinds.has(kind)),
    terrain: terrain.filter(({ kind, piece }) => all || kinds.has(piece ?? kind)),
    lights: all || now.lights.length ? lights : [],
    exits: all || now.exits.length ? exits : [],
  });
}

/** Makes two walls of one, at its point nearest to `at`. @param {Wall} wall @param {Point} at */
export async function split(wall, at) {
  const { foot, index } = footOn(wall.points, at);
  const cut = fine(foot);
  const apart = (/** @type {Point} */ point) => distance(point, cut) > 0.001;
  const [before, after] = [wall.points.slice(0, index), wall.points.slice(index + 2)];
  const first = [...before, ...[wall.points[index]].filter(apart), cut];
  const second = [cut, ...[wall.points[index + 1]].filter(apart), ...after];
  if (first.length < 2 || second.length < 2) return null;
  return save({
    walls: [
      { ...wall, points: first },
      { ...wall, id: "", points: second },
    ],
  });
}

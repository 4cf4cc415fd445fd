// What only the map editor shows: lights, the selection with its handles, and the shape that is being drawn.
import { formatLength } from "../../i18n.js";
import { activeTool, openPanel } from "../../state.js";
import { brushWidth } from "../../tools/editor/drawing.js";
import { handlesOf } from "../../tools/editor/selecting.js";
import { chosen, corners, draft, erasing, mode } from "../../tools/editor/state.js";
import { circle, INK, label, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { between, distance } from "../shapes.js";
import { outlineRound } from "../surfaces/cells.js";
import { drawPiece } from "../terrain/furniture.js";
import { drawExit } from "./exits.js";

/** @import { Scene } from "../registry.js" */
/** @import { Point } from "../shapes.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @type {(ctx: Context, scene: Scene, points: Point[], radius: number, colour: string) => void} */
function dots(ctx, { px }, points, radius, colour) {
  ctx.beginPath();
  for (const point of points) circle(ctx, point, radius * px);
  Object.assign(ctx, { fillStyle: colour, strokeStyle: INK.dark, lineWidth: 1.5 * px });
  ctx.fill();
  ctx.stroke();
}

/** Leaves out the handles that would overlap at this zoom. @type {(points: Point[], gap: number) => Point[]} */
function spaced(points, gap) {
  const kept = points.slice(0, 1);
  for (const point of points) if (distance(point, kept[kept.length - 1]) >= gap) kept.push(point);
  return kept;
}

/** @type {(ctx: Context, scene: Scene, lights: import("../../tools/editor/state.js").Shapes["lights"], colour: string) => void} */
function drawRanges(ctx, scene, lights, colour) {
  ctx.beginPath();
  for (const light of lights) circle(ctx, light.at, light.range);
  outlined(ctx, scene, colour, 1, [6, 6]);
}

/** Fills the current path faintly and strokes it. @type {(ctx: Context, scene: Scene, colour: string, dash?: number[]) => void} */
function tinted(ctx, scene, colour, dash) {
  ctx.fillStyle = `${colour}40`;
  ctx.fill();
  outlined(ctx, scene, colour, 1.5, dash);
}

/** @type {(ctx: Context, scene: Scene, parts: import("../../tools/editor/state.js").Shapes, colour: string) => void} */
function drawParts(ctx, scene, { walls, terrain, lights, exits }, colour) {
  const { cells } = scene.surface;
  ctx.beginPath();
  for (const { points = [], squares = [] } of terrain) {
    if (points.length) trace(ctx, points, true);
    for (const cell of squares) trace(ctx, outlineRound(cells, cells.middleOf(cell)), true);
  }
  tinted(ctx, scene, colour);
  ctx.beginPath();
  for (const wall of walls) trace(ctx, wall.points);
  for (const light of lights) circle(ctx, light.at, 11 * scene.px);
  for (const exit of exits) circle(ctx, exit.at, 0.72 * scene.square);
  outlined(ctx, scene, colour, 3);
  drawRanges(ctx, scene, lights, colour);
}

/** @type {(ctx: Context, scene: Scene) => void} */
function drawDraft(ctx, scene) {
  const { tip, brush, outline, parts, piece } = draft.value;
  const colour = mode.value === "terrain" && erasing.value ? INK.refused : INK.charge;
  const stroke = draft.value.stroke ?? (brush && [brush]);
  const line = draft.value.line ?? [...corners.value, ...(tip ? [tip] : [])];
  for (const area of piece ? [piece] : (parts?.terrain ?? [])) if (area.piece) drawPiece(ctx, area.piece, area.points);
  for (const exit of parts?.exits ?? []) drawExit(ctx, scene, exit);
  if (parts) drawParts(ctx, scene, parts, colour);
  if (stroke) {
    ctx.beginPath();
    trace(ctx, [stroke[0], ...stroke]);
    Object.assign(ctx, { strokeStyle: `${colour}80`, lineWidth: brushWidth(), lineCap: "round", lineJoin: "round" });
    ctx.stroke();
  }
  ctx.beginPath();
  if (outline) trace(ctx, outline, true);
  else trace(ctx, line, mode.value === "terrain");
  if (outline || mode.value === "terrain") tinted(ctx, scene, colour, mode.value === "select" ? [5, 4] : []);
  else outlined(ctx, scene, colour, 3);
  dots(ctx, scene, line, 4, colour);
  const [from, to] = line.slice(-2);
  if (to && distance(from, to) > 0)
    label(ctx, scene, formatLength(distance(from, to)), between(from, to, 0.5), { dy: -16 });
}

/** @type {WeakMap<object, Path2D>} */
const wallPaths = new WeakMap();

/** Over a picture the board draws walls faintly, but whoever edits them must see each one. @type {(ctx: Context, scene: Scene) => void} */
function drawWalls(ctx, { map: { walls }, px }) {
  const path = wallPaths.get(walls) ?? new Path2D();
  if (!wallPaths.has(walls)) for (const wall of walls) if (wall.kind === "wall") trace(path, wall.points);
  wallPaths.set(walls, path);
  Object.assign(ctx, { strokeStyle: INK.refused, lineWidth: 2 * px });
  ctx.stroke(path);
}

addLayer({
  id: "editing",
  z: 400,
  draw(ctx, scene) {
    const isEditing = activeTool.value === "editor";
    // The Map panel is where a picture is lined up with the walls.
    if (scene.map.picture && (isEditing || openPanel.value === "map")) drawWalls(ctx, scene);
    if (!isEditing) return;
    if (mode.value === "light") drawRanges(ctx, scene, scene.map.lights, INK.light);
    for (const light of scene.map.lights) {
      dots(ctx, scene, [light.at], 7, light.colour);
      dots(ctx, scene, [light.at], 2, INK.dark);
    }
    if (mode.value === "select") {
      const handles = handlesOf(chosen.value);
      drawParts(ctx, scene, chosen.value, INK.legal);
      dots(ctx, scene, spaced(handles.middles, 14 * scene.px), 3, INK.legal);
      dots(ctx, scene, spaced(handles.corners, 14 * scene.px), 5, INK.light);
    }
    drawDraft(ctx, scene);
  },
});

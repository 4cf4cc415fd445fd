// Walls, low walls, windows, curtains and doors. Over a map picture, which shows its own, they are thinner.
import { circle, INK, label, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { along, bearing, between, boxOf, distance, overlaps, towards } from "../shapes.js";

/** @typedef {import("../shapes.js").Point} Point */
/** @typedef {import("../registry.js").Scene} Scene */
/** @typedef {import("../../net/types.js").Wall} Wall */
/** @typedef {{colour: string, width: number, dash?: number[], shift?: number}} Coat Lengths are in wall widths. */

const WIDTH_SQUARES = 0.24;
const LEAST_WIDTH_PX = 3;
const DOOR_SWING_DEGREES = 75;

/** @type {Record<string, Coat[]>} */
const COATS = {
  wall: [
    { colour: "#120e0826", width: 2, shift: 0.6 },
    { colour: "#120e0838", width: 1.3, shift: 0.45 },
    { colour: "#26221d", width: 1.3 },
    { colour: "#8f897c", width: 0.85 },
    { colour: "#c9c2b1", width: 0.85, dash: [1.7, 0.2, 1.1, 0.2, 2.1, 0.2] },
  ],
  traced: [
    { colour: "#14110d80", width: 0.9 },
    { colour: "#f3ead280", width: 0.4 },
  ],
  low: [
    { colour: "#120e0838", width: 1, shift: 0.25 },
    { colour: "#3a3329", width: 0.95, dash: [1.3, 0.3] },
    { colour: "#c2ab80", width: 0.6, dash: [1, 0.6] },
  ],
  window: [
    { colour: "#26221d", width: 1.1 },
    { colour: "#a8e0f5", width: 0.7, dash: [1.8, 0.25] },
    { colour: "#ffffff", width: 0.16 },
  ],
  curtain: [
    { colour: "#3a1226", width: 0.7 },
    { colour: "#c04a78", width: 0.4 },
  ],
  door: [
    { colour: "#120e0838", width: 1.4, shift: 0.4 },
    { colour: "#2a1a0c", width: 1.35 },
    { colour: "#c8853c", width: 0.95, dash: [0.9, 0.12] },
  ],
  bars: [
    { colour: "#26221d", width: 0.3 },
    { colour: "#26221d", width: 1.1, dash: [0.45, 0.45] },
    { colour: "#c8853c", width: 0.7, dash: [0.3, 0.6] },
  ],
  doorway: [{ colour: "#fff3d6b0", width: 0.25, dash: [0.5, 0.6] }],
};

/** The folds of a curtain. @type {(line: Point[], width: number) => Point[]} */
function pleated(line, width) {
  return line.slice(1).flatMap((end, i) => {
    const [start, across] = [line[i], bearing(line[i], end) + 90];
    const count = Math.min(2000, Math.ceil((distance(start, end) / width) * 4) || 1);
    return Array.from({ length: count + 1 }, (_, n) =>
      towards(between(start, end, n / count), across, Math.sin(n) * width * 0.4),
    );
  });
}

/** @type {(door: Wall) => Point[]} */
function swungLeaf({ points }) {
  const [hinge, latch] = [points[0], points[points.length - 1]];
  return [hinge, towards(hinge, bearing(hinge, latch) + DOOR_SWING_DEGREES, distance(hinge, latch) * 0.6)];
}

/** @type {(ctx: CanvasRenderingContext2D, path: Path2D, coats: Coat[], width: number) => void} */
function applyCoats(ctx, path, coats, width) {
  for (const { colour, width: share, dash = [], shift = 0 } of coats) {
    ctx.save();
    ctx.translate(shift * width, -shift * width);
    ctx.lineCap = dash.length ? "butt" : "round";
    ctx.setLineDash(dash.map((length) => length * width));
    ctx.strokeStyle = colour;
    ctx.lineWidth = share * width;
    ctx.stroke(path);
    ctx.restore();
  }
}

/** A door's posts, and its keyhole or its mark of secrecy. @type {(ctx: CanvasRenderingContext2D, scene: Scene, door: Wall, width: number) => void} */
function fitDoor(ctx, scene, door, width) {
  ctx.beginPath();
  for (const post of [door.points[0], door.points[door.points.length - 1]]) circle(ctx, post, width * 0.75);
  Object.assign(ctx, { fillStyle: "#b5ae9d", strokeStyle: "#26221d", lineWidth: width * 0.25 });
  ctx.fill();
  ctx.stroke();
  const [x, y] = along(door.points, 0.5);
  if (door.secret) label(ctx, scene, "?", [x, y], { size: 11, plate: "#6b3fa0", dy: door.locked ? -16 : 0 });
  if (!door.locked) return;
  const size = Math.max(width, 5 * scene.px);
  ctx.beginPath();
  ctx.arc(x, y + size * 0.5, size * 0.55, 0, Math.PI);
  ctx.rect(x - size * 0.9, y - size * 0.9, size * 1.8, size * 1.4);
  Object.assign(ctx, { fillStyle: INK.charge, lineWidth: size * 0.3 });
  ctx.fill();
  ctx.stroke();
}

addLayer({
  id: "walls",
  z: 60,
  still: true,
  draw(ctx, scene) {
    const width = Math.max(scene.square * WIDTH_SQUARES * (scene.map.picture ? 0.55 : 1), LEAST_WIDTH_PX * scene.px);
    const walls = scene.map.walls.filter((wall) => overlaps(boxOf(wall.points, scene.square * 2), scene.bounds));
    const paths = Object.fromEntries(Object.keys(COATS).map((kind) => [kind, new Path2D()]));
    for (const wall of walls) {
      const { kind = "wall", points } = wall;
      const leaf = wall.see_through ? paths.bars : paths.door;
      if (kind === "door" && wall.open) {
        trace(paths.doorway, points);
        trace(leaf, swungLeaf(wall));
      } else if (kind === "door") trace(leaf, points);
      else if (kind === "curtain") trace(paths.curtain, pleated(points, width));
      else trace(kind === "wall" && scene.map.picture ? paths.traced : (paths[kind] ?? paths.wall), points);
    }
    for (const [kind, coats] of Object.entries(COATS)) applyCoats(ctx, paths[kind], coats, width);
    for (const wall of walls) if (wall.kind === "door") fitDoor(ctx, scene, wall, width);
  },
});

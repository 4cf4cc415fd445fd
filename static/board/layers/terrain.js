// Terrain and height. Over a map picture, which shows its own ground, they are only a tint and an outline.
import { computed } from "@preact/signals";
import { view } from "../../net/session.js";
import { INK, label, outlined, trace } from "../paint.js";
import { addLayer } from "../registry.js";
import { boxOf, overlaps } from "../shapes.js";
import { drawPiece } from "../terrain/furniture.js";
import { lookOf, RAISED, textureOf } from "../terrain/looks.js";
import { PROPS } from "../terrain/props.js";
import { heartOf, levelAt, outlineOf, regionsOf } from "../terrain/regions.js";

/** @typedef {import("../registry.js").Scene} Scene */
/** @typedef {import("../terrain/regions.js").Region} Region */
/** @typedef {import("../terrain/looks.js").Look} Look */

const LEAST_PX_FOR_DETAIL = 5;

const ownKinds = computed(
  () => /** @type {{id: string, name: string, colour?: string}[] | undefined} */ (view.value?.rules.terrain_kinds),
);

/** A kind that the GM defined. @param {string} id */
const ownKind = (id) => ownKinds.value?.find((kind) => kind.id === id);

/** @type {(ctx: CanvasRenderingContext2D, path: Path2D, colour: string, width: number) => void} */
function strokePath(ctx, path, colour, width) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(path);
}

/** A soft shadow down and to the right of an outline. @type {(ctx: CanvasRenderingContext2D, path: Path2D, length: number) => void} */
function castShadow(ctx, path, length) {
  ctx.save();
  ctx.translate(length * 0.5, -length * 0.6);
  for (const spread of [2, 1.3, 0.6]) strokePath(ctx, path, "#120e0824", length * spread);
  ctx.restore();
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, region: Region, look: Look) => void} */
function paintGround(ctx, { map, square, px }, region, look) {
  const path = outlineOf(region, look.built ? undefined : square);
  const faint = Boolean(map.picture) || region.hidden;
  // Edges go under the fill, which hides them where two areas of one kind overlap.
  if (!faint && look.height) castShadow(ctx, path, look.height * square);
  if (!faint && look.verge) {
    ctx.globalAlpha = 0.24;
    for (const width of [0.6, 0.4, 0.2]) strokePath(ctx, path, look.verge, width * square);
  }
  ctx.globalAlpha = look.veil ? 0.6 : 1;
  if (look.veil || region.hidden) ctx.setLineDash([square * 0.2, square * 0.2]);
  if (look.edge || faint)
    strokePath(ctx, path, look.edge ?? look.colour, Math.max(1.5 * px, square * (look.veil ? 0.04 : 0.08)));
  ctx.globalAlpha = faint && !look.veil ? 0.45 : 1;
  ctx.fillStyle = textureOf(ctx, look, square);
  ctx.fill(path);
}

/** Higher ground is paler and casts a shadow; lower ground is darker. @type {(ctx: CanvasRenderingContext2D, scene: Scene, region: Region) => void} */
function paintLevel(ctx, { square, map }, region) {
  const [path, height] = [outlineOf(region, square), Math.min(4, Math.abs(region.level))];
  ctx.fillStyle = region.level > 0 ? `rgb(255 244 205 / ${0.1 + height * 0.07})` : `rgb(14 14 26 / ${height * 0.16})`;
  ctx.fill(path);
  const lowSide = new Path2D(path);
  if (region.level > 0) lowSide.rect(-square, -square, map.width + 2 * square, map.height + 2 * square);
  strokePath(ctx, path, "#fff7dc90", square * 0.14);
  ctx.clip(lowSide, "evenodd");
  castShadow(ctx, path, square * (0.22 + height * 0.08));
  strokePath(ctx, path, "#66573f", square * 0.22);
  ctx.lineCap = "butt";
  ctx.setLineDash([square * 0.05, square * 0.13]);
  strokePath(ctx, path, "#2d2417", square * 0.34);
  ctx.setLineDash([]);
  strokePath(ctx, path, "#2d2417", square * 0.07);
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene) => void} */
function paintFurniture(ctx, { map, square, bounds }) {
  for (const { piece, points, hidden } of map.terrain) {
    if (!piece || !overlaps(boxOf(points, square), bounds)) continue;
    ctx.globalAlpha = hidden ? 0.45 : 1;
    drawPiece(ctx, piece, points);
  }
}

/** @type {(region: Region) => string | undefined} */
function captionOf({ kind, level }) {
  if (kind === "level") return level ? `${level > 0 ? "▲" : "▼"} ${Math.abs(level)}` : undefined;
  return /^slope_\d+$/.test(kind) ? `${kind.slice("slope_".length)}°` : ownKind(kind)?.name;
}

/** @type {(ctx: CanvasRenderingContext2D, scene: Scene, regions: Region[]) => void} */
function writeCaptions(ctx, scene, regions) {
  for (const region of regions) {
    const caption = captionOf(region);
    for (const loop of caption ? region.loops : []) {
      const spot = heartOf(
        region,
        loop,
        scene.square,
        (at) => region.kind !== "level" || levelAt(regions, at) === region.level,
      );
      if (caption && spot) label(ctx, scene, caption, spot, { size: 11, plate: "#1c1a1790" });
    }
  }
  const hazards = scene.map.terrain.filter((area) => area.hazard).map((area) => ({ ...area, piece: null }));
  for (const region of regionsOf(hazards)) {
    for (const loop of region.loops) {
      const spot = heartOf(region, loop, scene.square);
      if (spot) label(ctx, scene, "!", spot, { colour: INK.dark, plate: INK.charge, dy: captionOf(region) ? -18 : 0 });
      ctx.beginPath();
      trace(ctx, loop, true);
      outlined(ctx, scene, INK.charge, 1.5, [6, 6]);
    }
  }
}

/** @param {Scene} scene */
function regionsInView({ map, square, bounds: [left, bottom, right, top] }) {
  return regionsOf(map.terrain).filter((region) =>
    overlaps(region.box, [left - square, bottom - square, right + square, top + square]),
  );
}

/** @param {Scene} scene */
const isDetailed = ({ square, px }) => square / px >= LEAST_PX_FOR_DETAIL;

addLayer({
  id: "terrain",
  z: 10,
  still: true,
  draw(ctx, scene) {
    const coats = regionsInView(scene).flatMap((region) => {
      if (region.kind === "level")
        return [{ rank: RAISED - 1 + region.level / 1000, paint: () => paintLevel(ctx, scene, region) }];
      const look = lookOf(region.kind, ownKind(region.kind)?.colour);
      const props = () => {
        ctx.globalAlpha = scene.map.picture || region.hidden ? 0.55 : 1;
        if (isDetailed(scene)) PROPS.get(region.kind)?.(ctx, scene, region);
      };
      return [
        { rank: look.rank, paint: () => paintGround(ctx, scene, region, look) },
        { rank: look.rank < RAISED ? RAISED + 5 : look.rank, paint: props },
      ];
    });
    coats.push({ rank: RAISED + 6, paint: () => paintFurniture(ctx, scene) });
    for (const { paint } of coats.sort((a, b) => a.rank - b.rank)) {
      ctx.save();
      paint();
      ctx.restore();
    }
  },
});

addLayer({
  id: "terrain-captions",
  z: 20,
  still: true,
  draw(ctx, scene) {
    if (isDetailed(scene)) writeCaptions(ctx, scene, regionsInView(scene));
  },
});

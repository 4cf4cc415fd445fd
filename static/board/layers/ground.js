// What lies under everything: the map's picture, or else a meadow or rock. And the rim round it.
import { addLayer } from "../registry.js";
import { picture, stamp } from "../sprites.js";
import { BEDROCK, lookOf, textureOf } from "../terrain/looks.js";
import { clouds } from "../terrain/motifs.js";
import { comesInTiles, drawTiles } from "../tiles.js";

/** Light and shade many squares across, which hide that the ground repeats. @type {(shade: string, light: string) => import("../terrain/looks.js").Look} */
const dapple = (shade, light) => ({
  name: `dapple ${shade}`,
  colour: "#00000000",
  rank: 0,
  motifs: [clouds(shade, 0.9, 0.3), clouds(light, 0.8, 0.25)],
});
const DAPPLES = { grass: dapple("#4d6b3c", "#c4bd78"), rock: dapple("#1b1a1c", "#524b42") };
const DAPPLE_SQUARES = 7.3;
/** From the inside out. Widths are in shares of the map's longer side. */
const RIM = [
  { colour: "#3b3125", width: 1 / 240 },
  { colour: "#14110d", width: 1 / 1200 },
];

addLayer({
  id: "ground",
  z: 0,
  still: true,
  draw(ctx, { map, square, bounds }) {
    if (!map.picture) {
      ctx.fillStyle = textureOf(ctx, map.backdrop === "rock" ? BEDROCK : lookOf("grass"), square);
      ctx.fillRect(0, 0, map.width, map.height);
      ctx.fillStyle = textureOf(ctx, DAPPLES[map.backdrop], square * DAPPLE_SQUARES);
      ctx.fillRect(0, 0, map.width, map.height);
      return;
    }
    ctx.fillStyle = "#2b2926";
    ctx.fillRect(0, 0, map.width, map.height);
    const { hash, x, y, width, height } = map.picture;
    ctx.imageSmoothingQuality = "high";
    if (comesInTiles()) return drawTiles(ctx, bounds);
    const image = picture(hash);
    if (image) stamp(ctx, image, x, y, width, height);
  },
});

addLayer({
  id: "rim",
  z: 100,
  draw(ctx, { map }) {
    let inner = 0;
    ctx.lineJoin = "miter";
    for (const { colour, width } of RIM) {
      const lineWidth = width * Math.max(map.width, map.height);
      const out = inner + lineWidth / 2;
      Object.assign(ctx, { strokeStyle: colour, lineWidth });
      ctx.strokeRect(-out, -out, map.width + 2 * out, map.height + 2 * out);
      inner += lineWidth;
    }
  },
});

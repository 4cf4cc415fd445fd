// What lies under everything: the map's picture, or a meadow where there is none.
import { addLayer } from "../registry.js";
import { picture, stamp } from "../sprites.js";
import { lookOf, textureOf } from "../terrain/looks.js";
import { clouds } from "../terrain/motifs.js";
import { comesInTiles, drawTiles } from "../tiles.js";

/** Light and shade many squares across, which hide that the grass repeats. @type {import("../terrain/looks.js").Look} */
const DAPPLE = {
  name: "dapple",
  colour: "#00000000",
  rank: 0,
  motifs: [clouds("#4d6b3c", 0.9, 0.3), clouds("#c4bd78", 0.8, 0.25)],
};
const DAPPLE_SQUARES = 7.3;

addLayer({
  id: "ground",
  z: 0,
  still: true,
  draw(ctx, { map, square, bounds }) {
    if (!map.picture) {
      ctx.fillStyle = textureOf(ctx, lookOf("grass"), square);
      ctx.fillRect(0, 0, map.width, map.height);
      ctx.fillStyle = textureOf(ctx, DAPPLE, square * DAPPLE_SQUARES);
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

// How each kind of terrain looks. Each has its own marks as well as its own colour.
import { chance, resolutionOf, sprite } from "../sprites.js";
import * as m from "./motifs.js";

/**
 * @typedef {object} Look
 * @property {string} name
 * @property {string} colour
 * @property {import("./motifs.js").Motif[]} motifs
 * @property {number} rank Low is painted first.
 * @property {string} [verge] The colour that it bleeds into the ground around it.
 * @property {string} [edge] The colour of its outline.
 * @property {number} [height] How far its shadow falls, in squares.
 * @property {boolean} [veil] Hangs over the ground, which shows through.
 * @property {boolean} [built] Has sharp corners.
 */

/** Fainter than the grid, so that squares can still be counted. */
const JOINTS = "#4f4a4130";

const SCENERY = 0;
const FLAT = 10;
export const RAISED = 30;
const VEIL = 40;

/** @type {(colour: string, depth: number) => Omit<Look, "name">} */
const water = (colour, depth) => ({
  colour,
  rank: FLAT + 4 + depth,
  verge: depth ? colour : "#d8cba0",
  edge: depth ? undefined : "#e6f4ee",
  motifs: [
    m.clouds("#1f5f86"),
    m.clouds("#a5dfe0", 0.8, 0.25),
    m.stones("#7fa7a3", depth ? 0 : 0.3, 0.08),
    m.ripples("#eafaff85", 0.5 + depth * 0.35, 0.2 + depth * 0.04),
  ],
});

/** @type {(colour: string, ...motifs: import("./motifs.js").Motif[]) => Omit<Look, "name">} */
const flat = (colour, ...motifs) => ({ colour, motifs, rank: FLAT, verge: colour, edge: "#2b241866" });

/** @type {(colour: string, edge: string, ...motifs: import("./motifs.js").Motif[]) => Omit<Look, "name">} */
const veil = (colour, edge, ...motifs) => ({ colour, edge, motifs, rank: VEIL, veil: true });

/** @type {(steepness: number) => Omit<Look, "name">} */
const slope = (steepness) =>
  veil(`rgb(122 88 44 / ${0.16 + steepness * 0.1})`, "#4b3618", m.chevrons("#3d2b12a0", steepness));

/** @type {(lowness: number) => Omit<Look, "name">} */
const ceiling = (lowness) =>
  veil(`rgb(28 22 34 / ${0.12 + lowness * 0.09})`, "#211a29", m.hatching("#17121d70", lowness, 0.07));

/** @type {(thickness: number) => Omit<Look, "name">} */
const mist = (thickness) =>
  veil(
    `rgb(222 226 236 / ${thickness * 0.2})`,
    "#f2f4fa",
    m.clouds("#ffffff", 0.8, 0.3 * thickness),
    m.ripples("#7c849a70", 0.25 * thickness, 0.4),
  );

/** @type {(colour: string) => Omit<Look, "name">} */
const wood = (colour) => ({
  ...flat(colour, m.clouds("#2f4022"), m.specks("#a5874a90", 5, 0.035)),
  rank: FLAT + 2,
  edge: undefined,
});

/** @type {(colour: string, ...motifs: import("./motifs.js").Motif[]) => Omit<Look, "name">} */
const floor = (colour, ...motifs) => ({ colour, motifs, rank: SCENERY + 2, built: true, edge: "#4a453c" });

/** @type {Omit<Look, "name">} */
const CRAG = {
  colour: "#45423f",
  rank: RAISED + 3,
  height: 0.22,
  edge: "#191715",
  motifs: [m.stones("#48453f", 1, 0.7), m.wash("#3a3835a0"), m.clouds("#57534c"), m.cracks("#1d1b1980", 0.3)],
};

/** What a dungeon is cut into. @type {Look} */
export const BEDROCK = {
  name: "bedrock",
  colour: "#2f2d2c",
  rank: SCENERY,
  motifs: [m.stones("#45423e", 1.6, 0.75), m.wash("#33302ea8"), m.clouds("#4b4741"), m.cracks("#17151480", 0.35)],
};

/** @type {Record<string, Omit<Look, "name">>} */
const LOOKS = {
  grass: {
    colour: "#869b5c",
    rank: SCENERY,
    verge: "#869b5c",
    motifs: [
      m.clouds("#6f8a4c", 0.7, 0.7),
      m.clouds("#a3ae6b", 0.6, 0.6),
      m.specks("#566f3a38", 14),
      m.tufts("#58743c80", 1.3),
      m.tufts("#bcc88480", 0.9, 0.13),
      m.specks("#f3ecc9b0", 0.22, 0.028),
    ],
  },
  road: {
    colour: "#b9a278",
    rank: SCENERY + 1,
    verge: "#b09c70",
    motifs: [
      m.clouds("#9c8359", 0.7),
      m.clouds("#d2bf96", 0.7),
      m.specks("#6f5b3a50", 9),
      m.stones("#b3a68c", 0.5, 0.06),
    ],
  },
  floor: floor(
    "#a39d90",
    m.clouds("#847f74"),
    m.courses(JOINTS, 1, 1 / 2),
    m.cracks("#4f4a4150", 0.1),
    m.specks("#3d393130", 5),
  ),
  floor_wood: floor("#8d6844", m.clouds("#6f4a28"), m.courses("#3a251240", 2, 1 / 4), m.specks("#3a251260", 0.8, 0.02)),
  floor_tiles: floor(
    "#c4baa4",
    m.chequers("#a8927c", 1 / 2),
    m.clouds("#8d8270"),
    m.courses(JOINTS, 1 / 2, 1 / 2, false),
    m.cracks("#4f4a4150", 0.08),
  ),
  floor_earth: floor(
    "#8f7a5b",
    m.clouds("#6e5a40", 0.7),
    m.clouds("#a8936f", 0.6),
    m.specks("#45382550", 10),
    m.cracks("#45382550", 0.12),
    m.stones("#9a917f", 0.35, 0.06),
  ),
  planks: {
    colour: "#ab7f50",
    rank: FLAT + 9,
    built: true,
    edge: "#432c16",
    motifs: [m.clouds("#8c6238"), m.courses("#47301990", 2, 1 / 3), m.specks("#47301970", 0.6, 0.03)],
  },
  difficult: flat(
    "#9a8a62",
    m.clouds("#786946"),
    m.specks("#4d412a70", 9),
    m.tufts("#55602f", 1.2, 0.2),
    m.stones("#a9a08d", 2.4, 0.13),
  ),
  uneven: flat("#a0977d", m.clouds("#7a725c", 0.5, 1), m.cracks("#4a4232a0", 0.6), m.stones("#b0a893", 1.2, 0.09)),
  mud: flat("#72593b", m.clouds("#4f3b25"), m.puddles("#4a3825", 1.1), m.specks("#a0835a70", 4)),
  sand: flat("#dfc78e", m.clouds("#c9ab6c"), m.ripples("#b0925590", 1.3, 0.35), m.specks("#8f743e50", 12, 0.016)),
  snow: flat("#edf2f6", m.clouds("#c2d3e6"), m.ripples("#a9bfd880", 0.5, 0.4), m.specks("#ffffff", 5)),
  slippery: flat("#b5dbe4", m.clouds("#e8f8fb"), m.cracks("#6fa6ba90", 0.3, 0.02), m.glints("#ffffffe0", 0.9)),
  hot: flat("#4a2d26", m.clouds("#c2401a", 0.7, 0.7), m.cracks("#ff8a2b", 1.1, 0.045), m.specks("#ffd36b", 1.2)),
  thicket: flat(
    "#55693a",
    m.tufts("#2d3d1e", 3, 0.24),
    m.shrubs("#5d7d3b", 2),
    m.shrubs("#748f45", 1.2, 0.16),
    m.specks("#b8443c", 0.8),
  ),
  trees: wood("#617a45"),
  dense_trees: wood("#43582f"),
  water_knee: water("#74b3b8", 0),
  water_waist: water("#559fb4", 1),
  water_chest: water("#3d84a8", 2),
  water_deep: water("#285f8c", 3),
  ledge: {
    colour: "#bdb293",
    rank: RAISED,
    height: 0.1,
    edge: "#5a503a",
    motifs: [m.clouds("#9d9272"), m.cracks("#6b604770", 0.4), m.tufts("#6f8447", 0.3)],
  },
  cliff: {
    colour: "#86755f",
    rank: RAISED,
    edge: "#3a3024",
    motifs: [m.clouds("#5d4f3e", 0.5, 1), m.cracks("#352b2090", 1)],
  },
  stairs: { colour: "#bcb5a4", rank: RAISED + 1, built: true, edge: "#3f3a31", motifs: [m.specks("#4f4a4130", 8)] },
  obstacle: { ...flat("#7d766566", m.stones("#a59e8e", 1.5, 0.07)), rank: RAISED + 2, verge: undefined },
  impassable: CRAG,
  impassable_cover: { ...CRAG, colour: "#6b675f", height: 0.12, motifs: [m.stones("#8b867b", 7, 0.3)] },
  impassable_opaque: { ...CRAG, built: true, height: 0.3, motifs: [m.courses("#191715a0", 1 / 2, 1 / 4)] },
  slope_30: slope(1),
  slope_45: slope(2),
  slope_60: slope(3),
  slope_90: slope(4),
  ceiling_shoulder: ceiling(1),
  ceiling_abdomen: ceiling(2),
  ceiling_waist: ceiling(3),
  ceiling_thigh: ceiling(4),
  current: veil("#1f6fa826", "#dff4ff", m.ripples("#ffffffd0", 1.6, 0.45)),
  wind: veil("#ffffff1f", "#ffffff", m.gusts("#ffffffd0", 0.5)),
  extreme_temperature: veil("#ff7a3030", "#ffb067", m.tufts("#ffd9a0d0", 0.8, 0.34)),
  visibility_low: mist(1),
  visibility_very_low: mist(2),
  visibility_none: mist(3.5),
  fog: mist(3.5),
};

/** The look of a kind; one that the GM defined is hatched in its own colour. @type {(kind: string, colour?: string) => Look} */
export function lookOf(kind, colour = "#9b6bc4") {
  if (Object.hasOwn(LOOKS, kind)) return { name: kind, ...LOOKS[kind] };
  const motifs = [
    m.clouds("#000000", 0.8, 0.2),
    m.clouds("#ffffff", 0.6, 0.25),
    m.hatching("#ffffff30", 2),
    m.puddles("#ffffff28", 0.6, 0.1),
  ];
  return { ...flat(colour, ...motifs), name: `${kind} ${colour}`, rank: FLAT + 8 };
}

/** A repeating tile of a look, at some canvas pixels to a square. @type {(look: Look, pixels: number) => HTMLCanvasElement} */
export function tileOf(look, pixels) {
  const side = pixels * m.TILE_SQUARES;
  return sprite(`tile ${look.name} ${pixels}`, side, side, (ctx) => {
    ctx.fillStyle = look.colour;
    ctx.fillRect(0, 0, side, side);
    ctx.scale(pixels, pixels);
    const random = chance(look.name);
    for (const motif of look.motifs) motif(ctx, random);
  });
}

/** A fill of a look that is sharp at the context's zoom. @type {(ctx: CanvasRenderingContext2D, look: Look, square: number) => CanvasPattern} */
export function textureOf(ctx, look, square) {
  const pixels = [16, 32, 64].find((size) => size >= resolutionOf(ctx) * square) ?? 128;
  const pattern = /** @type {CanvasPattern} */ (ctx.createPattern(tileOf(look, pixels), "repeat"));
  pattern.setTransform(new DOMMatrix().scale(square / pixels, -square / pixels));
  return pattern;
}

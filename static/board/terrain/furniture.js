// Furniture on the board. A piece is a rectangle of terrain, and its first edge runs along its front.
import { plus, rectangle } from "../shapes.js";
import { sprite } from "../sprites.js";
import { DRAWINGS } from "./furniture-art.js";

/** @import { Area, Point } from "../../net/types.js" */
/** @typedef {NonNullable<Area["piece"]>} Piece */

const LONG = new Set(["table", "counter", "bed", "cart", "altar", "sarcophagus", "hearth", "bookcase"]);
const SHADOW_SQUARES = 0.06;
/** The canvas pixels to a square at which a piece is painted and kept. */
const [SIZES_PX, LARGEST_PX] = [[24, 48, 96, 192], 384];

/** In squares. Every piece is one square deep. @param {Piece} piece */
export const lengthOf = (piece) => (LONG.has(piece) ? 2 : 1);

/** The corners of a piece whose first square has its middle at a point. @type {(piece: Piece, at: Point, square: number) => Point[]} */
export const cornersOf = (piece, at, square) =>
  rectangle(plus(at, [-square / 2, -square / 2]), plus(at, [(lengthOf(piece) - 0.5) * square, square / 2]));

/** @type {(piece: Piece, pixels: number) => HTMLCanvasElement} */
function pictureOf(piece, pixels) {
  const width = lengthOf(piece) * pixels;
  return sprite(`${piece} ${pixels}`, width, pixels, (ctx) => {
    ctx.setTransform(pixels, 0, 0, pixels, width / 2, pixels / 2);
    for (const part of DRAWINGS[piece]) part(ctx);
  });
}

/** Paints a piece, stretched between its four corners. @type {(ctx: CanvasRenderingContext2D, piece: Piece, corners: Point[]) => void} */
export function drawPiece(ctx, piece, [[x, y], [frontX, frontY], , [sideX, sideY]]) {
  const length = lengthOf(piece);
  ctx.save();
  ctx.transform((frontX - x) / length, (frontY - y) / length, sideX - x, sideY - y, x, y);
  // A shadow is measured in canvas pixels, so it falls the same way however the piece is turned.
  const { c, d } = ctx.getTransform();
  const pixels = Math.hypot(c, d);
  const fall = pixels * SHADOW_SQUARES;
  Object.assign(ctx, { shadowColor: "#120e0890", shadowBlur: 1.5 * fall, shadowOffsetX: fall, shadowOffsetY: fall });
  ctx.drawImage(pictureOf(piece, SIZES_PX.find((size) => size >= pixels) ?? LARGEST_PX), 0, 0, length, 1);
  ctx.restore();
}

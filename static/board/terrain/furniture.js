// Furniture on the board. A piece is a rectangle of terrain, and its first edge runs along its front.
import { plus, rectangle } from "../shapes.js";
import { DRAWINGS } from "./furniture-art.js";

/** @import { Area, Point } from "../../net/types.js" */
/** @typedef {NonNullable<Area["piece"]>} Piece */

const LONG = new Set(["table", "counter", "bed", "cart", "altar", "sarcophagus", "hearth", "bookcase"]);
const SHADOW_SQUARES = 0.06;

/** In squares. Every piece is one square deep. @param {Piece} piece */
export const lengthOf = (piece) => (LONG.has(piece) ? 2 : 1);

/** The corners of a piece whose first square has its middle at a point. @type {(piece: Piece, at: Point, square: number) => Point[]} */
export const cornersOf = (piece, at, square) =>
  rectangle(plus(at, [-square / 2, -square / 2]), plus(at, [(lengthOf(piece) - 0.5) * square, square / 2]));

/** Paints a piece, stretched between its four corners. @type {(ctx: CanvasRenderingContext2D, piece: Piece, corners: Point[]) => void} */
export function drawPiece(ctx, piece, [[x, y], [frontX, frontY], , [sideX, sideY]]) {
  const length = lengthOf(piece);
  ctx.save();
  ctx.transform((frontX - x) / length, (frontY - y) / length, sideX - x, sideY - y, x, y);
  ctx.translate(length / 2, 0.5);
  // A shadow is measured in canvas pixels, so it falls the same way however the piece is turned.
  const { c, d } = ctx.getTransform();
  const fall = Math.hypot(c, d) * SHADOW_SQUARES;
  Object.assign(ctx, { shadowColor: "#120e0890", shadowBlur: 1.5 * fall, shadowOffsetX: fall, shadowOffsetY: fall });
  for (const part of DRAWINGS[piece]) part(ctx);
  ctx.restore();
}

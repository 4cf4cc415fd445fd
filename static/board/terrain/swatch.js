// A small sample of a kind of terrain or a piece of furniture, for palettes and legends.
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { radians } from "../shapes.js";
import { cornersOf, drawPiece, lengthOf } from "./furniture.js";
import { lookOf, tileOf } from "./looks.js";

const SIDE_PX = 64;

/** @param {{kind: string, colour?: string}} props `colour` is that of a kind which the GM defined. */
export function TerrainSwatch({ kind, colour }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    const ctx = canvas.current?.getContext("2d");
    for (const look of [lookOf("grass"), lookOf(kind === "level" ? "ledge" : kind, colour)])
      ctx?.drawImage(tileOf(look, 32), 0, 0);
  }, [kind, colour]);
  return h("canvas", { ref: canvas, class: "terrain-swatch", width: SIDE_PX, height: SIDE_PX, "aria-hidden": true });
}

/** @param {{piece: import("./furniture.js").Piece, degrees?: number}} props */
export function PieceSwatch({ piece, degrees = 0 }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const side = 2 * SIDE_PX;
  useEffect(() => {
    const ctx = canvas.current?.getContext("2d");
    if (!ctx) return;
    const length = lengthOf(piece);
    const scale = side / (length + 0.15);
    ctx.resetTransform();
    ctx.clearRect(0, 0, side, side);
    ctx.setTransform(scale, 0, 0, -scale, side / 2, side / 2);
    ctx.rotate(radians(degrees));
    drawPiece(ctx, piece, cornersOf(piece, [(1 - length) / 2, 0], 1));
  }, [piece, degrees]);
  return h("canvas", { ref: canvas, class: "terrain-swatch piece", width: side, height: side, "aria-hidden": true });
}

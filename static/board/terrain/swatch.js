// A small sample of a kind of terrain, for palettes and legends.
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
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

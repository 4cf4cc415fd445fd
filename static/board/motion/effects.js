// How casts, shots, blasts and rising words are drawn.
import { formatNumber, t } from "../../i18n.js";
import { heightOf, printLine, widthOf } from "../lettering.js";
import { circle, fill, INK, outlined, stroke, trace } from "../paint.js";
import { bearing, between, clamp, distance, towards } from "../shapes.js";
import { SPREADING } from "./timeline.js";

/** @import { Scene } from "../registry.js" */
/** @import { Blast, Gesture, Shot, Word } from "./timeline.js" */

/** By type of damage. @type {Map<string | undefined, string>} */
const COLOURS = new Map(
  Object.entries({
    fire: "#ff7a1a",
    cold: "#8fdcff",
    lightning: "#ffee58",
    thunder: "#9db4ff",
    acid: "#b8f02e",
    poison: "#37b85c",
    radiant: "#fff0b0",
    necrotic: "#6b3f94",
    psychic: "#ff7ad9",
    force: "#b78cff",
    slashing: "#d9d2c3",
    piercing: "#d9d2c3",
    bludgeoning: "#d9d2c3",
  }),
);
const ANY_MAGIC = "#c9b3ff";
const PLATES = { damage: "#a3261a", heal: "#1d6b34", miss: "#3b3936", saved: "#0b4a78", failed: "#7a3d00" };
const WORDS = { miss: t("Miss"), saved: t("Passed"), failed: t("Failed") };
const ROW_PX = 23;
const LEAST_TYPE_PX = 10;
/** The most that a word reaches from the middle of its model, in CSS pixels. */
export const WORD_ROOM_PX = 90;

/** @param {string} [type] */
const colourOf = (type) => COLOURS.get(type) ?? ANY_MAGIC;

/** A ring that widens round the caster. @type {(ctx: CanvasRenderingContext2D, scene: Scene, cast: Gesture, progress: number, radius: number) => void} */
export function drawCast(ctx, scene, { at, type }, progress, radius) {
  ctx.globalAlpha = 1 - progress * progress;
  circle(ctx, at, radius + 16 * scene.px * progress);
  fill(ctx, `${colourOf(type)}70`);
  outlined(ctx, scene, colourOf(type), 3);
}

/** A miss flies past the edge of its target. @type {(ctx: CanvasRenderingContext2D, scene: Scene, shot: Shot, progress: number) => void} */
export function drawShot(ctx, scene, { kind, from, to, type, misses }, progress) {
  const size = clamp(scene.square, 20 * scene.px, 48 * scene.px);
  const end = misses ? towards(to, bearing(from, to) + 50, size) : to;
  const [tip, way] = [between(from, end, progress), bearing(from, end)];
  /** @type {(back: number, degrees?: number, origin?: typeof tip) => typeof tip} */
  const behind = (back, degrees = 0, origin = tip) => towards(origin, way + 180 + degrees, back * size);
  if (kind === "arrow") {
    trace(ctx, [behind(1), tip]);
    trace(ctx, [behind(0.25, -28), tip, behind(0.25, 28)]);
    trace(ctx, [behind(0.2, -35, behind(0.85)), behind(0.85), behind(0.2, 35, behind(0.85))]);
    return outlined(ctx, scene, INK.light, 2);
  }
  const [colour, tail] = [colourOf(type), behind(Math.min(2.2, distance(from, tip) / size))];
  trace(ctx, [behind(0.2, -90), tail, behind(0.2, 90)], true);
  fill(ctx, `${colour}b0`);
  ctx.beginPath();
  circle(ctx, tip, 0.2 * size);
  fill(ctx, INK.light);
  outlined(ctx, scene, colour, 3);
}

/** A front that runs out from the origin and fills the area as walls cut it. @type {(ctx: CanvasRenderingContext2D, scene: Scene, blast: Blast, progress: number) => void} */
export function drawBlast(ctx, scene, { area, from, radius, type }, progress) {
  const [colour, front] = [colourOf(type), (radius * progress) / SPREADING];
  ctx.globalAlpha = Math.min(1, (1 - progress) / (1 - SPREADING));
  for (const ring of area) trace(ctx, ring, true);
  outlined(ctx, scene, colour, 2);
  ctx.clip("evenodd");
  // Flat bands, since a gradient this large takes a whole frame to paint without a GPU.
  ctx.beginPath();
  circle(ctx, from, front);
  fill(ctx, `${colour}90`);
  stroke(ctx, colour, radius * 0.22);
  stroke(ctx, INK.light, radius * 0.04);
  ctx.beginPath();
  circle(ctx, from, front * 0.45);
  fill(
    ctx,
    `${INK.light}${Math.round(0xb0 * Math.max(0, 1 - progress / SPREADING))
      .toString(16)
      .padStart(2, "0")}`,
  );
}

/** In a crowd a word shrinks to its square, or it would hide its neighbours'.
 * @type {(ctx: CanvasRenderingContext2D, scene: Scene, word: Word, progress: number, inCrowd: boolean) => void} */
export function drawWord(ctx, scene, { at: from, to = from, says, amount, critical, saved, row }, progress, inCrowd) {
  const at = between(from, to, 1 - (1 - progress) ** 6);
  const isNumber = says === "damage" || says === "heal";
  // A square has no room for both a tick and a sign.
  const sign = amount && !(saved && inCrowd) ? (says === "heal" ? "+" : "−") : "";
  const text = isNumber ? `${saved ? "✓" : ""}${sign}${formatNumber(amount)}${critical ? "!" : ""}` : WORDS[says];
  const fullSize = critical ? 21 : isNumber ? 15 : 13;
  const fitting = Math.floor((fullSize * scene.square) / scene.px / widthOf(text, fullSize));
  const size = inCrowd ? clamp(fitting, LEAST_TYPE_PX, fullSize) : fullSize;
  // Any higher, and in a crowd it would seem to be the next model's.
  const rise = clamp(0.4 * scene.square, 10 * scene.px, 26 * scene.px) * (0.5 + 0.7 * progress * (2 - progress));
  const [x, y] = [at[0], at[1] + rise + ROW_PX * (row % 3) * scene.px];
  const [across, up] = [widthOf(text, size), heightOf(size)].map((side) => (side / 2) * scene.px);
  ctx.globalAlpha = Math.min(1, (1 - progress) * 4);
  printLine(
    ctx,
    scene,
    text,
    [x - across, y - up, x + across, y + up],
    INK.light,
    PLATES[saved ? "saved" : says],
    size,
  );
}

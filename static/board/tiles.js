// The map's picture under fog. It comes in tiles, and each comes again when more of it has been explored.
import { computed, effect, signal } from "@preact/signals";
import { imageAddress, tablePath } from "../net/api.js";
import { leaving } from "../net/socket.js";
import { view } from "../net/view.js";
import { overlaps } from "./shapes.js";

/** @import { TilesView as Tiles } from "../net/types.js" */

const AT_ONCE = 3; // Leaves the browser's other connections free for portraits and the API.
const RETRY_MS = 3000;

// A screen that goes to another scene must not show this one's tiles there.
const wanted = computed(() => /** @type {Tiles | undefined} */ (leaving.value ? undefined : view.value?.fog?.tiles));
/** Each tile's latest image. It stays on show until a newer one has arrived. */
const loaded = signal(/** @type {Map<string, {version: string, image: HTMLImageElement}>} */ (new Map()));
/** @type {Set<string>} */
const loading = new Set();

/** @param {string} name @param {string} version */
async function load(name, version) {
  const { role, seat } = view.peek().you;
  const image = new Image();
  // The seat matters when it is the GM who asks, while looking through a player's eyes.
  image.src = imageAddress(tablePath(`/tiles/${name}?version=${version}${role === "player" ? `&seat=${seat}` : ""}`));
  loading.add(name);
  try {
    await image.decode();
    loaded.value = new Map(loaded.peek()).set(name, { version, image });
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  loading.delete(name);
  catchUp();
}

function catchUp() {
  const versions = wanted.value?.versions ?? {};
  const kept = [...loaded.peek()].filter(([name]) => name in versions);
  if (kept.length < loaded.peek().size) loaded.value = new Map(kept);
  for (const [name, version] of Object.entries(versions)) {
    if (loading.size >= AT_ONCE) break;
    if (!loading.has(name) && loaded.peek().get(name)?.version !== version) load(name, version);
  }
}

effect(catchUp);

/** Whether this reader is under fog, where the whole picture would have to be fetched again after each step. */
export const comesInTiles = () => Boolean(wanted.peek());

/** @param {CanvasRenderingContext2D} ctx @param {import("./shapes.js").Box} bounds */
export function drawTiles(ctx, bounds) {
  const [side, { a: zoom, e: left, f: bottom }] = [wanted.peek()?.side ?? 0, ctx.getTransform()];
  ctx.resetTransform();
  for (const [name, { image }] of loaded.value) {
    const [x, y] = name.split(",").map((index) => Number(index) * side);
    if (!overlaps([x, y, x + side, y + side], bounds)) continue;
    // On whole pixels, or a hairline would show between two tiles.
    const [x0, x1] = [x, x + side].map((edge) => Math.round(left + edge * zoom));
    const [y0, y1] = [y + side, y].map((edge) => Math.round(bottom - edge * zoom));
    ctx.drawImage(image, x0, y0, x1 - x0, y1 - y0);
  }
}

// Each side has a colour, from Okabe and Ito's palette for colour-blind readers, and a shape that says the same.
import { computed } from "@preact/signals";
import { h } from "preact";
import { allModels, gapTo } from "./bases.js";
import { towards } from "./shapes.js";

/** @import { Model, Point } from "../net/types.js" */
/** @typedef {{colour: string, shade: string, emblem: string}} SideLook `emblem` is an SVG path within 1 of the origin. */

/** @type {(corners: number, first: number, radii?: number[]) => string} */
function polygon(corners, first, radii = [1]) {
  const points = Array.from({ length: corners }, (_, i) =>
    towards([0, 0], first + (i * 360) / corners, radii[i % radii.length]),
  );
  return `M${points.map((point) => point.map((value) => value.toFixed(3))).join("L")}Z`;
}

/** @type {SideLook} */
const PARTY = { colour: "#56b4e9", shade: "#0b4a78", emblem: "M.88 0A.88.88 0 1 0-.88 0A.88.88 0 1 0 .88 0Z" };
/** @type {SideLook} */
const NEUTRAL = { colour: "#d5d1c7", shade: "#4d4a44", emblem: polygon(4, 45) };
/** @type {SideLook[]} */
const OTHERS = [
  { colour: "#f0742a", shade: "#6e1f04", emblem: polygon(4, 0, [1.08]) },
  { colour: "#f0e442", shade: "#544d05", emblem: polygon(6, 0) },
  { colour: "#e08fbc", shade: "#66204a", emblem: polygon(16, 0, [1.05, 0.74]) },
  { colour: "#2fc79b", shade: "#044a36", emblem: polygon(5, -90) },
  { colour: "#e69f00", shade: "#523800", emblem: polygon(6, -90, [1.1, 0.66]) },
  { colour: "#a99bf5", shade: "#33277a", emblem: polygon(10, -90, [1.1, 0.66]) },
];

// Sides with player characters come first and hidden models last, so that the GM and the players see the same colours.
const sides = computed(() => {
  const ranked = allModels.value.toSorted(
    (a, b) => Number(b.pc) - Number(a.pc) || Number(a.hidden ?? 0) - Number(b.hidden ?? 0),
  );
  const names = [...new Set(ranked.map((model) => model.side))].filter((side) => side !== "neutral");
  const looks =
    ranked.some((model) => model.pc && model.side !== "neutral") || names.length > 1 ? [PARTY, ...OTHERS] : OTHERS;
  return new Map(names.map((side, i) => [side, looks[i] ?? OTHERS[(i - 1) % OTHERS.length]]));
});

/** The sides that the server gives out have a look before any model of theirs is on the board. */
const USUAL = new Map([
  ["heroes", PARTY],
  ["foes", OTHERS[0]],
]);

/** @type {(side: string) => SideLook} */
export const sideLook = (side) => sides.value.get(side) ?? USUAL.get(side) ?? NEUTRAL;

/** Who is drawn as a danger to whom. @type {(a: {side: string}, b: {side: string}) => boolean} */
export const areOpposed = (a, b) => a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";

/** The enemies that still stand, nearest to a point first. @type {(model: {side: string}, point: Point) => Model[]} */
export const enemiesOf = (model, point) =>
  allModels
    .peek()
    .filter((other) => areOpposed(model, other) && !other.defeated)
    .map((enemy) => ({ enemy, gap: gapTo(enemy, point) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ enemy }) => enemy);

/**
 * A side's emblem, as on its bases, for lists. It is a background, because Chromium goes through every `svg` element
 * whenever anything on the page changes size, and a long order of turns would have one for each model.
 * @param {{side: string}} props
 */
export function SideMark({ side }) {
  const { colour, shade, emblem } = sideLook(side);
  const shape = `<path d="${emblem}" fill="${colour}" stroke="${shade}" stroke-width=".2" stroke-linejoin="round"/>`;
  const image = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.25 -1.25 2.5 2.5">${shape}</svg>`;
  const backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(image)}")`;
  return h("span", { class: "side-mark", style: { backgroundImage } });
}

/** The rulebook's diagrams, drawn to the table's own numbers. They illustrate; they decide nothing. */

import { formatNumber, t } from "../../i18n.js";
import { html } from "../../ui/index.js";
import { Arrow, Caption, CELL, middle, RADIUS, Ring, Squares, Token } from "./diagram-parts.js";
import { formatCm } from "./small-lengths.js";

/** @import { Rules } from "../../net/types.js" */
/** @import { Spot } from "./diagram-parts.js" */
/** @typedef {{box: [number, number, number, number], drawing: import("../../ui/html.js").Children}} Figure */

/** @param {{at: Spot, rules: Rules}} props */
const Zone = ({ at, rules }) => html`<${Ring} at=${at} depth=${rules.zone_cm} />
  <${Ring} at=${at} depth=${rules.inner_cm} inner /><${Token} at=${at} foe />`;

/** A line of squares with a model at each end. @type {(ground: string, y: number, verdict: string, refused?: boolean) => Figure["drawing"]} */
const sightLine = (ground, y, verdict, refused) => {
  const last = ground.length - 1;
  const end = refused ? middle(ground.lastIndexOf("t"))[0] : middle(last)[0] - 1.5;
  return html`<g transform="translate(0 ${y})">
    <${Squares} rows=${[ground]} /><${Token} at=${middle(0)} /><${Token} at=${middle(last)} foe />
    <${Arrow} points=${[[3.5, 2], [end, 2]]} refused=${refused} />
    <${Caption} at=${[(ground.length * CELL) / 2, CELL + 1.2]}>${verdict}<//>
  </g>`;
};

/** @type {Record<string, (rules: Rules) => Figure>} */
const FIGURES = {
  zones(rules) {
    const edge = RADIUS + rules.zone_cm;
    return {
      box: [-edge - 13, -edge - 2.5, 2 * edge + 20, 2 * edge + 3.5],
      drawing: html`<${Zone} at=${[0, 0]} rules=${rules} /><${Token} at=${[-edge - 10, 0]} />
        <${Token} at=${[-edge - RADIUS, 0]} ghost /><${Arrow} points=${[[-edge - 8.5, 0], [-edge, 0]]} refused />
        <${Caption} at=${[0, -edge - 1]}>${formatCm(rules.zone_cm, rules.inches)}<//>
        <${Caption} at=${[0, -RADIUS - rules.inner_cm - 0.9]}>${formatCm(rules.inner_cm, rules.inches)}<//>`,
    };
  },
  squeeze(rules) {
    const [apart, edge] = [RADIUS + rules.inner_cm + 1, RADIUS + rules.zone_cm];
    return {
      box: [-edge - 9, -apart - edge - 0.5, 2 * edge + 18, 2 * (apart + edge) + 1],
      drawing: html`<${Zone} at=${[0, -apart]} rules=${rules} /><${Zone} at=${[0, apart]} rules=${rules} />
        <rect x=${-edge} y="-1" width=${2 * edge} height="2" class="lane" />
        <${Token} at=${[-edge - 5, 0]} /><${Token} at=${[edge + 5, 0]} ghost />
        <${Arrow} points=${[[-edge - 3.5, 0], [edge + 3.5, 0]]} />`,
    };
  },
  screens: () => ({
    box: [-17, -6.5, 34, 13],
    drawing: html`<${Ring} at=${[2, -2]} depth=${3} /><${Ring} at=${[2, 2]} depth=${3} />
      <${Token} at=${[2, -2]} foe /><${Token} at=${[2, 2]} foe /><${Token} at=${[10, 0]} foe /><${Token} at=${[-13, 0]} />
      <${Arrow} points=${[[-11.5, -0.3], [0.4, -1.9]]} /><${Arrow} points=${[[-11.6, 0.6], [-6, 4.5], [-1.4, 4.5]]} refused />
      <${Caption} at=${[11, 2.8]}>${t("Screened")}<//>`,
  }),
  vision({ flank_deg: flank, rear_deg: rear }) {
    /** @type {(degrees: number, radius: number) => Spot} */
    const spot = (degrees, radius) => [
      radius * Math.sin((degrees * Math.PI) / 180),
      -radius * Math.cos((degrees * Math.PI) / 180),
    ];
    /** @type {(from: number, to: number, look: string) => unknown} */
    const arc = (from, to, look) =>
      html`<path class=${look} d="M0 0L${spot(from, 8)}A8 8 0 ${to - from > 180 ? 1 : 0} 1 ${spot(to, 8)}Z" />`;
    return {
      box: [-17, -9, 34, 18],
      drawing: html`${arc(-flank, flank, "front")}${arc(flank, rear, "side")}${arc(-rear, -flank, "side")}
        ${arc(rear, 360 - rear, "back")}<${Token} at=${[0, 0]} foe /><${Arrow} points=${[[0, -1.5], [0, -3.6]]} />
        <${Caption} at=${[0, -5.4]}>${t("Direct")}<//><${Caption} at=${[0, 5.6]}>${t("Rear")}<//>
        ${[1, -1].map((side) => html`<${Caption} at=${spot((side * (flank + rear)) / 2, 5.4)}>${t("Flank")}<//>`)}
        ${[flank, rear].map((angle) => html`<${Caption} at=${spot(angle, 9.8)}>${formatNumber(angle)}°<//>`)}`,
    };
  },
  penalties({ penalties }) {
    const wading = 1 + (penalties.water_knee ?? 1);
    return {
      box: [-7, -0.5, 34, 7],
      drawing: html`<${Squares} rows=${[".ww.."]} /><${Token} at=${middle(0)} /><${Token} at=${middle(4)} ghost />
        <${Arrow} points=${[[3.5, 1.6], [16.5, 1.6]]} />
        ${[1, wading, wading, 1].map((cost, step) => html`<${Caption} at=${[(step + 1) * CELL, 5.3]}>${formatNumber(cost)}<//>`)}`,
    };
  },
  paces({ paces }) {
    const factors = Object.values(paces).map((pace) => pace.factor);
    const scale = 26 / Math.max(...factors);
    return {
      box: [-2, -1.5, 34, 2 * factors.length + 1],
      drawing: factors.map(
        (factor, row) => html`<${Arrow} points=${[[0, 2 * row], [factor * scale, 2 * row]]} />
          <${Caption} at=${[factor * scale + 2, 2 * row]}>×${formatNumber(factor)}<//>`,
      ),
    };
  },
  climb: ({ level_dc: dc, penalties }) => ({
    box: [-7, -0.5, 34, 7],
    drawing: html`<${Squares} rows=${["..chh"]} /><${Token} at=${middle(0)} /><${Token} at=${middle(4)} ghost />
      <${Arrow} points=${[[3.5, 2], [16.5, 2]]} />
      ${[1, 1 + (penalties.cliff ?? 1)].map((cost, step) => html`<${Caption} at=${[middle(step + 1)[0], 5.3]}>${formatNumber(cost)}<//>`)}
      <${Caption} at=${[16, 5.3]}>${t("Check against {dc}", { dc })}<//>`,
  }),
  trees({ trees_blocking: blocking }) {
    const row = (/** @type {number} */ trees) => `..${"t".repeat(trees).padEnd(blocking, ".")}..`;
    const width = (blocking + 4) * CELL;
    return {
      box: [-5, -0.5, width + 10, 14],
      drawing: html`${sightLine(row(blocking - 1), 0, blocking > 1 ? t("Partial cover") : "")}
        ${sightLine(row(blocking), 7, t("No line of sight"), true)}`,
    };
  },
  cover: () => ({ box: [-5, -0.5, 34, 7], drawing: sightLine("....o.", 0, t("Partial cover")) }),
  effects: () => ({
    box: [-3, -2.8, 34, 10],
    drawing: html`<${Squares} rows=${["h..h..h"]} />
      ${[0, 1, 2, 3, 4, 5, 6].map((turn) => html`<${Token} at=${middle(turn)} foe=${turn % 3 > 0} />`)}
      <${Arrow} points=${[[2, 4.9], [16, 4.9]]} /><${Caption} at=${[14, 6.3]}>${t("Until the end of my next turn")}<//>
      <${Arrow} points=${[[2, -0.8], [12, -0.8]]} /><${Caption} at=${[14, -2]}>${t("Until the start of my next turn")}<//>`,
  }),
};

/** Nothing, for a rule that has no diagram. @param {{slug: string, rules: Rules, label: string}} props */
export function Diagram({ slug, rules, label }) {
  if (!Object.hasOwn(FIGURES, slug)) return null;
  const { box, drawing } = FIGURES[slug](rules);
  return html`<svg class="rule-diagram" viewBox=${box.join(" ")} role="img" aria-label=${label}>${drawing}</svg>`;
}

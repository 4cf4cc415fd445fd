/** Icons are path data on a 24 by 24 box, stroked and never filled. */

import { html } from "./html.js";

/** Path data for a circle. @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const RING = circle(12, 12, 9);
const EYE = `M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5S5 16.5 2.5 12z${circle(12, 12, 2.7)}`;
const CASE = "M6.5 11h11a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1h-11a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1z";

/** @type {Record<string, string>} */
const ICONS = {
  archive: "M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4",
  back: "M19 12H5M11 6l-6 6 6 6",
  bolt: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  chat: "M6 4.5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7L6.5 20v-3.5H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: `${RING}M12 7v5.2l3.3 2`,
  close: "M6 6l12 12M18 6L6 18",
  computer: "M7 7h10v10H7zM10.5 10.5h3v3h-3zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  dice: "M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 7.5l4.8 8H7.2zM12 2.5v5M20.2 16.75l-3.4-1.25M3.8 16.75l3.4-1.25",
  door: "M4 20.5h16M6.5 20.5V4h11v16.5M14 12v1",
  down: "M6 9.5l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M4.5 19.5h15",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  eye: EYE,
  "eye-off": `${EYE}M4.5 20L19.5 4`,
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M5.5 21V4H19l-3 4.5 3 4.5H5.5",
  forward: "M5 12h14M13 6l6 6-6 6",
  gavel: "M12.5 3.5l7 7-3.5 3.5-7-7zM12.5 10.5l-8 8M12 20.5h8.5",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  heart: "M12 19.5C6 15.5 3.5 12.5 3.5 9.3a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 3.2-2.5 6.2-8.5 10.2z",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.9.6-1.3 1-1.3 2M12 16.7v.1`,
  history: "M4 12a8 8 0 1 0 2.4-5.7L4 8.5M4 4v4.5h4.5M12 8v4.3l3 1.7",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  image: `M4 5h16v14H4zM4 16.5l5-4.5 4 3.5 2.5-2 4.5 4${circle(15.5, 9, 1)}`,
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  invite: `${circle(9.5, 8, 3.5)}M3 20c.4-3.8 2.8-5.5 6.5-5.5s6.1 1.7 6.5 5.5M19 7v6M16 10h6`,
  keyboard: "M3 6.5h18v11H3zM7 10.2h.1M10.3 10.2h.1M13.7 10.2h.1M17 10.2h.1M8 14h8",
  left: "M14.5 6l-6 6 6 6",
  link: "M10 14l4-4M11 7l1.8-1.8a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.8 1.8a4.2 4.2 0 0 1-6-6L7 11",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
  lock: `${CASE}M8.5 11V7.5a3.5 3.5 0 0 1 7 0V11`,
  log: "M7 4h12v13a3 3 0 0 1-3 3H6a2.5 2.5 0 0 1-2.5-2.5V16H7zM7 16v2M10.5 8.5h5M10.5 12.5h5",
  map: "M3.5 6.5L9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  model: `${circle(12, 6.5, 3)}M10.3 9.2c0 3-.8 5.3-2.3 7.3h8c-1.5-2-2.3-4.3-2.3-7.3M6 20.5h12l-2-4H8z`,
  moon: "M20 14.2A8.2 8.2 0 1 1 9.8 4 6.6 6.6 0 0 0 20 14.2z",
  more: circle(5.5, 12, 0.8) + circle(12, 12, 0.8) + circle(18.5, 12, 0.8),
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  offline: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18.5v.1M5 4l14 16",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7.5 4.5L19 12 7.5 19.5z",
  plus: "M12 5v14M5 12h14",
  pointer: "M5.5 3.5l13.5 8-6 1.8-3 5.7z",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  refresh: "M20 12a8 8 0 1 1-2.4-5.7L20 8.5M20 4v4.5h-4.5",
  refused: `${RING}M5.7 5.7l12.6 12.6`,
  right: "M9.5 6l6 6-6 6",
  ruler: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  scenes: "M12 3.5l9 4.7-9 4.7-9-4.7zM3 12.2l9 4.7 9-4.7M3 16.2l9 4.7 9-4.7",
  screen: "M3 5h18v11.5H3zM8.5 20h7M12 16.5V20",
  search: `${circle(10.5, 10.5, 6)}M15 15l5 5`,
  send: "M20.5 3.5l-17 7 7 3 3 7zM10.5 13.5l10-10",
  settings: `M4 7.5h3M11 7.5h9M4 16.5h9M17 16.5h3${circle(9, 7.5, 2)}${circle(15, 16.5, 2)}`,
  shield: "M12 3l7.5 2.5v6c0 4.5-2.8 7.5-7.5 9.5-4.7-2-7.5-5-7.5-9.5v-6z",
  skip: "M6 5.5l9 6.5-9 6.5zM18.5 5.5v13",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.1 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.1 6-.7z",
  sun: `${circle(12, 12, 3.7)}M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4`,
  sword: "M20 4l-.8 4.3-8.7 8.2-3-3 8.2-8.7zM5.5 11.5l7 7M9 15l-5 5",
  target: `${circle(12, 12, 7)}M12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5`,
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l.8 13h9.4l.8-13M10.2 11v5.5M13.8 11v5.5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  unlock: `${CASE}M8.5 11V7.5a3.5 3.5 0 0 1 6.8-1.2`,
  up: "M6 14.5l6-6 6 6",
  upload: "M12 15.5v-11M7.5 8.5L12 4l4.5 4.5M4.5 19.5h15",
  user: `${circle(12, 8, 3.7)}M5 20c.4-3.8 3-5.5 7-5.5s6.6 1.7 7 5.5`,
  users: `${circle(9, 8.5, 3.3)}M2.5 19.5c.4-3.4 2.8-5 6.5-5s6.1 1.6 6.5 5M15.5 5.4a3.3 3.3 0 0 1 0 6.2M18 14.8c2 .7 3.2 2.2 3.5 4.7`,
  warning: "M12 3.8L21.5 20h-19zM12 10v4.5M12 17.2v.1",
};

/** Adds a feature's own icons. @param {Record<string, string>} icons Path data by name. */
export function addIcons(icons) {
  Object.assign(ICONS, icons);
}

/** A decorative icon: whatever holds it carries the label. @param {{name: string, size?: number}} props */
export function Icon({ name, size = 20 }) {
  if (!ICONS[name]) console.error(`There is no icon called ${name}`);
  return html`<svg class="icon" viewBox="0 0 24 24" width=${size} height=${size} aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

// Which picture stands for a model that has no portrait, and for a condition.
import { ICON_WORDS, WORD_LANGUAGES } from "./icon-words.js";

/** The `icon` of a model that is to show its initials. */
export const INITIALS = "initials";

export const TYPE_ICONS = new Map([
  ["aberration", "floating-tentacles"],
  ["beast", "paw-print"],
  ["celestial", "angel-outfit"],
  ["construct", "rock-golem"],
  ["dragon", "spiked-dragon-head"],
  ["elemental", "tornado"],
  ["fey", "fairy"],
  ["fiend", "daemon-skull"],
  ["giant", "giant"],
  ["humanoid", "swordman"],
  ["monstrosity", "beast-eye"],
  ["ooze", "slime"],
  ["plant", "evil-tree"],
  ["undead", "skeleton"],
]);

export const CONDITION_ICONS = new Map([
  ["blinded", "sight-disabled"],
  ["charmed", "charm"],
  ["frightened", "terror"],
  ["grappled", "grab"],
  ["restrained", "manacles"],
  ["poisoned", "poison-bottle"],
  ["invisible", "invisible"],
  ["incapacitated", "cancel"],
  ["stunned", "knocked-out-stars"],
  ["paralysed", "frozen-body"],
  ["unconscious", "night-sleep"],
]);

/** Plurals, and the German feminine. */
const ENDINGS = ["", "s", "es", "n", "in"];

/** Each word as it must stand in a name whose words have spaces round them. */
const NEEDLES = Object.entries(ICON_WORDS).map(([icon, words]) => ({
  icon,
  needles: words
    .replaceAll("-", " ")
    .split(/[|,]/)
    .flatMap((word) => ENDINGS.map((ending) => ` ${word}${ending} `.replace(" *", ""))),
}));

/** @type {Map<string, string | undefined>} */
const byName = new Map();

/** @param {string} name */
function iconForName(name) {
  if (!byName.has(name)) {
    const words = ` ${name
      .normalize()
      .toLowerCase()
      .replace(/\P{L}+/gu, " ")} `;
    byName.set(name, NEEDLES.find(({ needles }) => needles.some((needle) => words.includes(needle)))?.icon);
  }
  return byName.get(name);
}

/**
 * The chosen picture, else the one for the name, else the one for the type. Without any, a model shows its initials.
 * @type {(model: {name?: string, icon?: string, creature_type?: string}) => string | undefined}
 */
export function iconOf({ name = "", icon = "", creature_type = "" }) {
  if (icon === INITIALS) return undefined;
  return Object.hasOwn(ICON_WORDS, icon) ? icon : (iconForName(name) ?? TYPE_ICONS.get(creature_type));
}

/** A picture is white on nothing, and is fetched only when it is shown. @param {string} icon */
export const iconAddress = (icon) => `/static/vendor/game-icons/${icon}.svg`;

/** @type {(icon: string, locale: string) => string} */
export function iconLabel(icon, locale) {
  const language = Math.max(0, WORD_LANGUAGES.indexOf(locale.slice(0, 2)));
  const word = ICON_WORDS[icon].split("|")[language].split(",")[0].replace("*", "");
  return word[0].toUpperCase() + word.slice(1);
}

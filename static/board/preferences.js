// How this user likes the board.
import { signal } from "@preact/signals";
import { preference } from "../state.js";

export const showCoordinates = preference("coordinates", false);
export const showNames = preference("names", true);
export const showAllCones = preference("cones", false);

/** The GM's drags put models down without asking the referee. It is not remembered, so it is never on by surprise. */
export const freePlacement = signal(false);

/** What such a drag does to the model. A push or a throw meets walls, drops, hazards and zones. */
export const placingBy = signal(/** @type {"hand" | "push" | "throw"} */ ("hand"));

// A shared screen that lies flat under real miniatures: whether this is one, and what it leaves out.
import { computed } from "@preact/signals";
import { boot } from "../../net/boot.js";
import { preference } from "../../state.js";

/** The map, its light and its fog go up to here. */
const GROUND_Z = 110;
/** Of what lies above them: lasting areas, the reach, and what people point out. */
const ALSO_SHOWN = new Set(["areas", "active-reach", "drawings", "pings"]);

export const liesFlat = preference("screen-miniatures", false);

/** The same browser may also have a seat, whose board stays whole. */
export const underMiniatures = computed(() => boot.role === "screen" && liesFlat.value);

/** Bases and their marks would only lie under the miniatures. @param {import("../registry.js").Layer} layer */
export const isShown = ({ id, z }) => z <= GROUND_Z || ALSO_SHOWN.has(id) || !underMiniatures.value;

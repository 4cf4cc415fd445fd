// When the ruling's bubble follows a drag. The ghost comes first, and the words change no faster than they can be read.
import { signal } from "@preact/signals";
import { ruled } from "./drag.js";
import { inSpareTime } from "./frames.js";

/** @import { Drag } from "./drag.js" */

const REWORD_MS = 100;

/** The move that the bubble stands beside, and the one that it speaks of. They lag only in mid-drag. */
export const [placedFor, wordedFor] = [0, 1].map(() => signal(/** @type {Drag | null} */ (null)));

let rest = 0;

/** Whether two rulings of a drag say much the same, but for their figures. @type {(a: Drag | null, b: Drag | null) => boolean} */
const areAlike = (a, b) =>
  a?.phase === "held" &&
  b?.phase === "held" &&
  a.ruling?.legal === b.ruling?.legal &&
  String(a.targets) === String(b.targets);

function catchUp() {
  const [plan, worded] = [ruled.peek(), wordedFor.peek()];
  placedFor.value = plan;
  if (plan === worded || (rest && areAlike(plan, worded))) return;
  wordedFor.value = plan;
  clearTimeout(rest);
  rest = window.setTimeout(() => {
    rest = 0;
    if (wordedFor.peek() !== ruled.peek()) inSpareTime(catchUp);
  }, REWORD_MS);
}

ruled.subscribe((plan) => (plan?.phase === "held" && plan.ruling ? inSpareTime(catchUp) : catchUp()));

import assert from "node:assert/strict";
import { test } from "node:test";
import { readLine } from "../../static/panels/chat/slash.js";

const LISTENERS = Object.entries({ GM: [], Bia: ["b"], "Bia Lima": ["l"], Zoë: ["z"], Cy: ["c"], cy: ["d"] }).map(
  ([name, seats]) => ({ name, seats }),
);

for (const [typed, line] of Object.entries({
  " and/or ": { text: "and/or", to: ["chosen"] },
  "//shrug": { text: "/shrug", to: ["chosen"] },
  "/R 2d6": { dice: "2d6", label: "", to: ["chosen"] },
  "/r 1d20+5 adv # Stealth, try #2": { dice: "1d20+5 adv", label: "Stealth, try #2", to: ["chosen"] },
  "/gmroll": { dice: "1d20", label: "", to: [] },
  "/gr #luck": { dice: "1d20", label: "luck", to: [] },
  "/w gm I hide": { text: "I hide", to: [] },
  "/w bia lima: run, now": { text: "run, now", to: ["l"] },
  '/whisper "Bia" Lima lies': { text: "Lima lies", to: ["b"] },
  "/w ZOË hi": { text: "hi", to: ["z"] },
  "/w Bianca hi": { problem: "name" },
  "/w": { problem: "name" },
  "/w Cy hi": { problem: "namesakes" },
  "/w Bia": { problem: "empty" },
  "/wisper Bia hi": { problem: "command" },
})) {
  test(typed, () => assert.deepEqual(readLine(typed, ["chosen"], LISTENERS), line));
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { tallyOf } from "../../static/panels/log/crowd.js";
import { inWords, partsOf, storyOf } from "../../static/panels/log/story.js";

const said = (...texts) => texts.map((text) => ({ text }));
const row = (name, results, more) => ({ model: name, name, results: said(...results), ...more });

const BEGUN = {
  seq: 1,
  undone: false,
  lines: said("Orc is revealed", "Orc uses Frenzy", "Orc attacks Ana"),
  cards: [
    {
      heading: { text: "Orc uses Frenzy" },
      thread: "by orc",
      rolls: [],
      rows: [row("Ana", [], { weapon: "Axe", prompt: "shield" })],
      lines: [1, 2],
    },
  ],
};
const FINISHED = {
  seq: 2,
  undone: false,
  lines: said("Ana does not react", "Orc misses Ana", "Orc hits Ana"),
  cards: [
    {
      thread: "by orc",
      resumes: true,
      rolls: [],
      rows: [row("Ana", ["Miss"]), row("Ana", ["Hit", "3 damage"], { weapon: "Axe" })],
      lines: [1, 2],
    },
  ],
};
const shapes = (parts) => parts.map(({ card, lines }) => (card ? `${card.rows.length} rows` : lines[0].text));

test("an entry from before there were cards is its lines", () => {
  assert.deepEqual(partsOf({ lines: said("One", "Two") }), [{ lines: said("One", "Two") }]);
});

test("an action that waited for an answer is one card, in the entry that finished it", () => {
  const story = storyOf([BEGUN, FINISHED]);
  assert.deepEqual([...story.values()].map(shapes), [["Orc is revealed"], ["Ana does not react", "2 rows"]]);
  assert.equal(story.get(2)[1].card.details.length, 4);
  assert.equal(inWords(story.get(2)), "Ana does not react. Orc uses Frenzy. Ana: Miss. Ana: Hit, 3 damage");
});

test("when the answer is undone, the card waits again", () => {
  const story = storyOf([BEGUN, { ...FINISHED, undone: true }]);
  assert.deepEqual(shapes(story.get(1)), ["Orc is revealed", "1 rows"]);
});

test("an action that is undone with its answer is still one card", () => {
  const story = storyOf([BEGUN, FINISHED].map((entry) => ({ ...entry, undone: true })));
  assert.deepEqual([...story.values()].map(shapes), [["Orc is revealed"], ["Ana does not react", "2 rows"]]);
});

test("a crowd is summed up, and read aloud without each one's rolls", () => {
  const roll = { kind: "save_roll", text: "Save: 9", dice: [] };
  const rows = ["saved", "failed", "failed", "failed"].map((kind, n) => ({
    name: `G${n}`,
    results: [{ kind: "must_save", text: "Must save" }, roll, { kind, text: kind }],
  }));
  assert.deepEqual(
    tallyOf(rows).map(({ result, count }) => `${count} ${result.text}`),
    ["1 saved", "3 failed"],
  );
  const parts = partsOf({ lines: said("Boom"), cards: [{ rolls: [], rows, lines: [0] }] });
  assert.equal(inWords(parts), "G0: saved. G1: failed. G2: failed. G3: failed");
});

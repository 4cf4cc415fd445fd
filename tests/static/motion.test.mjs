import assert from "node:assert/strict";
import { test } from "node:test";
import { followsOn } from "../../static/board/motion/beats.js";
import { soundsOf, spotsOf } from "../../static/board/motion/outline.js";
import { poseAt } from "../../static/board/motion/poses.js";
import { endOf, hurried, movingIn, timelineOf, toldAt } from "../../static/board/motion/timeline.js";
import { rectangle } from "../../static/board/shapes.js";

const SURFACE = { square: 1, centreOf: (at) => at };
const model = (id, at, hp) => ({ id, at, hp, width: 1, facing: 0, defeated: false, engaged_with: [] });
const MODELS = { ana: model("ana", [0, 0], 9), orc: model("orc", [10, 0], 7), imp: model("imp", [13, 0]) };
const BEFORE = {
  seq: 1,
  you: { seat: null },
  map: { surface: "grid" },
  models: MODELS,
  log: [{ seq: 1, undone: false }],
};

/** The view after an entry. A change of null takes a model out of sight. */
function after(entry, changes = {}) {
  const models = { ...MODELS };
  for (const [id, change] of Object.entries(changes)) {
    if (change) models[id] = { ...models[id], ...change };
    else delete models[id];
  }
  return { ...BEFORE, seq: 2, models, log: [...BEFORE.log, { seq: 2, undone: false, moves: [], ...entry }] };
}

const played = (entry, changes) => timelineOf(BEFORE, after(entry, changes), SURFACE);
const cue = ({ cues }, kind, id) => cues.find((one) => one.kind === kind && (!id || one.model === id));
const words = ({ cues }) =>
  cues.filter(({ kind }) => kind === "word").map((word) => `${word.model} ${word.says} ${word.amount}`);
const pose = ({ actors }, id, time) => poseAt(actors.get(id), time, ({ at }) => at);
const move = (id, ...path) => ({ model: id, path });

const SHOT = { kind: "strike", who: "ana", whom: "orc", ranged: true, hit: true };
const wound = (whom, amount) => ({ kind: "damage", whom, amount });
const KILL = {
  moves: [move("ana", [0, 0], [2, 0])],
  beats: [{ kind: "walk", move: 0 }, SHOT, wound("orc", 7), { kind: "fall", whom: "orc" }],
};
const KILLED = { ana: { at: [2, 0] }, orc: { hp: 0, defeated: true } };

test("the archer walks and then shoots, and the target stands whole until the arrow lands", () => {
  const timeline = played(KILL, KILLED);
  const [walk, arrow, word, fall] = ["walk", "arrow", "word", "fall"].map((kind) => cue(timeline, kind));
  assert.deepEqual([arrow.start, arrow.from, arrow.to, word.start], [walk.end, [2, 0], [10, 0], arrow.end]);
  assert.deepEqual(pose(timeline, "ana", walk.end / 2).centre, [1, 0]);
  const looks = [arrow.end - 1, arrow.end, fall.end].map((time) => pose(timeline, "orc", time).model);
  assert.deepEqual(
    looks.map(({ hp, defeated }) => `${hp} ${defeated}`),
    ["7 false", "0 false", "0 true"],
  );
  assert.deepEqual(
    soundsOf(timeline).map(({ sound }) => sound),
    ["arrow", "hit", "fall"],
  );
});

test("an opportunity attack meets the model where it then is, and a miss says so", () => {
  const moves = [move("ana", [0, 0], [9, 0]), move("ana", [9, 0], [9, 5])];
  const beats = [
    { kind: "walk", move: 0 },
    { kind: "strike", who: "orc", whom: "ana", hit: false },
    { kind: "walk", move: 1 },
  ];
  const timeline = played({ moves, beats }, { ana: { at: [9, 5] } });
  const lunge = cue(timeline, "lunge");
  assert.deepEqual(
    [lunge.towards, pose(timeline, "ana", lunge.end).centre],
    [
      [9, 0],
      [9, 0],
    ],
  );
  assert.ok(pose(timeline, "orc", (lunge.start + lunge.end) / 2).centre[0] < 9.6);
  assert.deepEqual(words(timeline), ["ana miss 0"]);
});

test("a blast reaches the nearer model first, and pushes each as it gets there", () => {
  const blast = { kind: "blast", who: "ana", area: [rectangle([6, -4], [14, 4])], from: [9, 0], damage_type: "fire" };
  const beats = [
    ...[{ kind: "cast", who: "ana", targets: [] }, blast],
    ...[
      { kind: "save", whom: "imp", passed: false },
      wound("imp", 4),
      wound("imp", 2),
      { kind: "walk", move: 0, forced: true },
    ],
    ...[{ kind: "save", whom: "orc", passed: true }, wound("orc", 3)],
  ];
  const timeline = played({ beats, moves: [move("imp", [13, 0], [15, 0])] }, { imp: { at: [15, 0] }, orc: { hp: 4 } });
  const [near, far] = ["orc", "imp"].map((id) => cue(timeline, "word", id).start);
  assert.equal(cue(timeline, "bolt").end, cue(timeline, "blast").start);
  assert.ok(cue(timeline, "blast").start < near && near < far);
  assert.equal(cue(timeline, "walk").start, far);
  assert.deepEqual(words(timeline), ["imp damage 6", "orc damage 3"]);
  assert.deepEqual([cue(timeline, "word", "imp").saved, cue(timeline, "word", "orc").saved], [false, true]);
});

test("a model that is slain and pushed falls where it lands, and its number goes with it", () => {
  const beats = [wound("orc", 7), { kind: "fall", whom: "orc" }, { kind: "walk", move: 0, forced: true }];
  const timeline = played({ beats, moves: [move("orc", [10, 0], [10, 8])] }, { orc: { ...KILLED.orc, at: [10, 8] } });
  assert.equal(cue(timeline, "fall").start, cue(timeline, "walk").end);
  assert.deepEqual(cue(timeline, "word").to, [10, 8]);
});

test("a blow that the mount takes leaves the rider's bar alone", () => {
  const beats = [wound("orc", 5), { kind: "walk", move: 0, forced: true }];
  const timeline = played({ beats, moves: [move("orc", [10, 0], [10, 8])] }, { orc: { at: [10, 8] } });
  assert.equal(pose(timeline, "orc", 100).model.hp, 7);
});

test("a deed is told once its number could be read, and a walk at once", () => {
  const timeline = played(KILL, KILLED);
  assert.ok(toldAt(timeline.cues) > cue(timeline, "word").start + 500);
  assert.equal(toldAt(played({ moves: KILL.moves }, { ana: KILLED.ana }).cues), 0);
});

test("a group sets off together, and changes that no beat tells of still show", () => {
  const timeline = played(
    { moves: [move("ana", [0, 0], [0, 9])] },
    { ana: { at: [0, 9] }, imp: { at: [13, 1] }, orc: { hp: 9 } },
  );
  assert.deepEqual([cue(timeline, "walk", "ana").start, cue(timeline, "walk", "imp").start], [0, 0]);
  assert.deepEqual(words(timeline), ["orc heal 2"]);
});

test("nothing is shown of a model that the reader was not told of", () => {
  const timeline = played({
    beats: [{ ...SHOT, who: undefined }, wound("orc", 1), wound("spy", 5), wound(undefined, 5)],
  });
  assert.deepEqual([...timeline.actors.keys()], ["orc"]);
  assert.equal(cue(timeline, "arrow"), undefined);
});

test("a model that walks out of sight fades where it was last seen, and the camera does not go after it", () => {
  const timeline = played({ moves: [move("orc", [10, 0], [10, 4])] }, { orc: null });
  const last = pose(timeline, "orc", endOf(timeline.cues));
  assert.deepEqual([pose(timeline, "orc", 0).opacity, last.opacity, last.centre], [1, 0, [10, 4]]);
  assert.deepEqual(spotsOf(timeline), { spots: [], outcome: [] });
});

test("however many blows there are, the models are at rest within two seconds", () => {
  const timeline = played({
    beats: Array(40)
      .fill([SHOT, wound("orc", 1)])
      .flat(),
  });
  assert.ok(endOf(movingIn(timeline.cues)) < 2000);
  assert.deepEqual(timeline.cues.flatMap(({ row }) => row ?? []).slice(0, 3), [0, 1, 2]);
});

test("hurrying keeps only the numbers, and the next action waits for nothing", () => {
  const next = played({ moves: [move("imp", [13, 0], [13, 2])] }, { imp: { at: [13, 2] } });
  const timeline = hurried(played(KILL, KILLED), 10, next);
  assert.deepEqual(
    timeline.cues.map(({ kind, start }) => `${kind} ${start}`),
    ["word 0", "walk 0"],
  );
  assert.deepEqual([...timeline.actors.keys()], ["imp"]);
  assert.deepEqual(hurried(timeline, endOf(timeline.cues)).cues, []);
});

test("an undo, a redo, a step back, a leap and other eyes play nothing", () => {
  const done = after(KILL, KILLED);
  const undone = { ...BEFORE, seq: 3, log: [done.log[0], { ...done.log[1], undone: true }] };
  const leap = { ...done, log: [...done.log, { seq: 3, undone: false }] };
  const others = [
    [done, undone],
    [undone, { ...done, seq: 4 }],
    [done, BEFORE],
    [BEFORE, leap],
    [BEFORE, { ...done, you: { seat: "a" } }],
  ];
  assert.equal(followsOn(BEFORE, done), true);
  for (const [first, second] of others) assert.equal(followsOn(first, second), false);
});

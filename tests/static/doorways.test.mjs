import assert from "node:assert/strict";
import { test } from "node:test";
import { wallsBehind } from "../../static/tools/editor/doorways.js";

const wall = (kind, from, to) => ({ id: `${from} ${to}`, kind, points: [from, to] });
const door = wall("door", [4, 0], [5, 0]);
const hedge = wall("hedge", [0, 0], [4, 0]);

test("a door's place is closed with the kind of wall that it was set in", () => {
  assert.deepEqual(wallsBehind([door], [door, hedge], 0.1), [{ id: "", kind: "hedge", points: door.points }]);
});

test("a door across a corridor leaves it open", () => {
  assert.deepEqual(wallsBehind([door], [door, wall("wall", [4, -3], [4, 3]), wall("wall", [5, -3], [5, 3])], 0.1), []);
});

test("a door that moves with its wall leaves nothing", () => {
  assert.deepEqual(wallsBehind([door, hedge], [door, hedge], 0.1), []);
});

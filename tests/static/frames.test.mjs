import assert from "node:assert/strict";
import { test } from "node:test";
import { inNextFrame, inSpareTime } from "../../static/board/frames.js";

let [waiting, now] = [[], 0];
globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
performance.now = () => now;

/** Runs a frame, in which painting takes that long. */
function frame(paintingMs) {
  if (paintingMs) inNextFrame(() => (now += paintingMs));
  for (const callback of waiting.splice(0)) callback(now);
}

test("a quick device paints and then does its chores, in one frame", () => {
  const done = [];
  inSpareTime(() => done.push("chore"));
  inNextFrame(() => done.push("painting"));
  frame(1);
  assert.deepEqual([done, waiting], [["painting", "chore"], []]);
});

test("a slow device leaves a chore for a frame with nothing to paint", (t) => {
  const chore = t.mock.fn();
  inSpareTime(chore);
  frame(20);
  assert.equal(chore.mock.callCount(), 0);
  inSpareTime(chore);
  frame(0);
  assert.deepEqual([chore.mock.callCount(), waiting], [1, []]);
});

test("a chore is done in the end, though every frame is full", (t) => {
  const chore = t.mock.fn();
  inSpareTime(chore);
  for (let frames = 0; frames < 4; frames++) frame(20);
  assert.equal(chore.mock.callCount(), 1);
});

test("an animation gets one turn a frame, and a faulty painting stops no other", (t) => {
  globalThis.reportError = t.mock.fn();
  let turns = 0;
  const animate = () => ++turns < 2 && inNextFrame(animate);
  inNextFrame(() => assert.fail());
  inNextFrame(animate);
  frame(0);
  assert.deepEqual([turns, reportError.mock.callCount()], [1, 1]);
  frame(0);
  assert.deepEqual([turns, waiting], [2, []]);
});

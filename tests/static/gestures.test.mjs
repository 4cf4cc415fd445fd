import assert from "node:assert/strict";
import { test } from "node:test";
import { createPlanner } from "../../static/tools/planner.js";
import { createTurner } from "../../static/tools/turner.js";
import { signal } from "../../static/vendor/signals-core.js";
import { DONE, fakeTable, idle, REFUSED } from "./table.mjs";

function board() {
  const [table, picked] = [fakeTable(), []];
  const start = { drag: null, sentMoves: [], selection: [], hovered: null, moveOptions: {}, freePlacement: false };
  const signals = Object.entries({ ...start, picking: null, turning: null, placingBy: "hand" }).map(([name, is]) => [
    name,
    signal(is),
  ]);
  const hand = { ...Object.fromEntries(signals), finishPick: (move) => picked.push(move) };
  const planner = createPlanner(table.session, hand);
  const model = (id) => table.session.view.value.models[id];

  /** Selects a model and aims it further, as the arrow keys do. */
  function aim(id, [dx, dy]) {
    hand.selection.value = [id];
    if (!hand.drag.value) planner.beginPlan(model(id), { phase: "planned" });
    const [x, y] = hand.drag.value.to;
    planner.revise({ to: [x + dx, y + dy] });
  }

  async function rule(ruling) {
    table.previews.at(-1).answer(ruling);
    await idle();
  }
  return {
    ...table,
    ...planner,
    ...createTurner(table.session, { ...hand, ...planner }),
    hand,
    picked,
    model,
    aim,
    rule,
  };
}

const pathOf = (text) => text.split(" ").map((point) => point.split(",").map(Number));

test("moves are queued as they are let go, though no preview has been answered", async () => {
  const { aim, commit, answer, delivered, hand } = board();
  for (const id of ["ana", "bo"]) {
    aim(id, [0, 1]);
    commit();
    commit();
  }
  assert.deepEqual([hand.drag.value, hand.sentMoves.value.length], [null, 2]);
  await answer();
  await answer();
  assert.deepEqual([delivered.map(({ to }) => to), hand.sentMoves.value], [pathOf("0,1 5,1"), []]);
});

test("a second move starts where the first will end, and stays in hand when the first arrives", async () => {
  const { aim, commit, answer, hand, modelsWith } = board();
  aim("ana", [0, 1]);
  commit();
  aim("ana", [0, 1]);
  await answer(DONE, modelsWith("ana", { at: [0, 1] }));
  assert.deepEqual(hand.drag.value.to, [0, 2]);
});

test("a plan is dropped when somebody else moves its model, or the turn passes", () => {
  const { aim, change, hand, modelsWith } = board();
  for (const fields of [modelsWith("ana", { at: [9, 9] }), { turn_id: "second", active: ["bo"] }]) {
    aim("ana", [0, 1]);
    change(fields);
    assert.equal(hand.drag.value, null);
  }
});

test("the path that was shown is the one that is sent", async () => {
  const { aim, rule, commit, delivered } = board();
  aim("ana", [2, 2]);
  await rule({ ...DONE, path: pathOf("0,0 0,2 2,2") });
  commit();
  await idle();
  assert.deepEqual([delivered[0].path, delivered[0].to], [pathOf("0,2 2,2"), undefined]);
});

test("a move that is shown as refused is sent only when the GM insists", async () => {
  const { aim, rule, commit, delivered, hand } = board();
  aim("ana", [0, 99]);
  await rule(REFUSED);
  await commit();
  assert.deepEqual([hand.drag.value.phase, delivered], ["refused", []]);
  commit({ override: true });
  await idle();
  assert.equal(delivered[0].override, true);
});

test("a refusal does not count while a move on its way may change it", async () => {
  const { aim, rule, commit, session } = board();
  aim("ana", [0, 1]);
  commit();
  aim("bo", [-5, 0]);
  await rule(REFUSED);
  commit();
  assert.equal(session.onTheWay.value.length, 2);
});

test("a late refusal comes back to an idle hand, and is otherwise told by name", async () => {
  const { aim, commit, answer, hand, refusals } = board();
  aim("ana", [0, 99]);
  commit();
  aim("bo", [0, 99]);
  commit();
  await answer(REFUSED);
  await answer(REFUSED);
  assert.deepEqual([refusals, hand.drag.value.model, hand.drag.value.phase], [["Ana"], "bo", "refused"]);
});

test("a waypoint is pinned where the aim was, with or without a ruling", async () => {
  const { aim, addWaypoint, rule, hand } = board();
  aim("ana", [0, 3]);
  addWaypoint();
  aim("ana", [2, 0]);
  await rule({ ...DONE, path: pathOf("0,0 1,1 0,3 1,4 2,3") });
  addWaypoint();
  assert.deepEqual(hand.drag.value.legs, [pathOf("0,3"), pathOf("1,4 2,3")]);
});

test("a move that a panel asked for waits for its ruling, and is not sent", async () => {
  const { aim, commit, rule, hand, picked, delivered } = board();
  hand.picking.value = { kind: "move" };
  aim("ana", [0, 1]);
  commit();
  await rule({ ...DONE, path: pathOf("0,0 0,1") });
  assert.deepEqual([picked[0].path, delivered], [pathOf("0,1"), []]);
});

test("quick turns make one command, which keeps its place before the next gesture", async () => {
  const { face, model, session, answer, delivered } = board();
  for (const facing of [15, 30]) face(model("ana"), facing, { lingers: true });
  face(model("bo"), 45, { lingers: true });
  session.send({ type: "end_turn" });
  await answer();
  await answer();
  assert.deepEqual(
    delivered.map(({ type, facing }) => facing ?? type),
    [30, 45, "end_turn"],
  );
});

test("turning there and back sends nothing, unless the first turn has left", async () => {
  const { face, facingOf, model, session } = board();
  for (const facing of [15, 0]) face(model("ana"), facing, { lingers: true });
  assert.deepEqual(session.onTheWay.value, []);
  face(model("ana"), 15);
  await idle();
  assert.equal(facingOf(model("ana")), 15);
  face(model("ana"), 0);
  assert.equal(session.onTheWay.value.length, 2);
});

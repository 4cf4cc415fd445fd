import assert from "node:assert/strict";
import { test } from "node:test";
import { EXPIRES_MS } from "../../static/net/queue.js";
import { DONE, fakeTable, idle, REFUSED } from "./table.mjs";

const move = (model) => ({ type: "move", model, to: [1, 1] });
const END = { type: "end_turn" };

test("a command is sent again unchanged until it is answered, and none overtakes it", async () => {
  const { queue, delivered, answer, change } = fakeTable();
  const first = queue.add(move("ana"));
  queue.add(move("bo"));
  change({ turn_id: "second" });
  await answer(null);
  await answer();
  assert.equal((await first).ruling, DONE);
  assert.deepEqual(delivered[1], delivered[0]);
  assert.deepEqual(
    delivered.map(({ id, if_turn }) => `${id} ${if_turn}`),
    ["id1 first", "id1 first", "id2 first"],
  );
});

test("a double tap is one command, but two undos or messages are two", () => {
  const { queue, session } = fakeTable();
  const say = { type: "say", text: "Ha" };
  for (const command of [END, END, say, say, { type: "undo" }, { type: "undo" }]) queue.add(command);
  assert.deepEqual(
    session.onTheWay.value.map(({ command }) => command.type),
    ["end_turn", "say", "say", "undo", "undo"],
  );
});

test("talk is tied to no turn", async () => {
  const { queue, delivered } = fakeTable();
  queue.add({ type: "say", text: "Hello" });
  await idle();
  assert.deepEqual(delivered, [{ id: "id1", type: "say", text: "Hello" }]);
});

test("after the page's own end of turn, the next model's move is for the new turn, but no second end is", async () => {
  const { queue, delivered, answer } = fakeTable();
  for (const command of [END, move("bo"), move("ana"), END]) queue.add(command);
  await answer(DONE, { turn_id: "second", active: ["bo"] });
  await answer();
  await answer(REFUSED);
  assert.deepEqual(
    delivered.map(({ if_turn }) => if_turn),
    ["first", "second", "first", "first"],
  );
});

test("an undo follows the page's own commands, and not those of others", async () => {
  const { queue, delivered, answer, change } = fakeTable();
  for (let presses = 0; presses < 3; presses++) queue.add({ type: "undo" });
  await answer();
  change({});
  await answer();
  assert.deepEqual(
    delivered.map(({ if_seq }) => if_seq),
    [1, 2, 2],
  );
});

for (const ruling of [REFUSED, { ...DONE, outcome: "waiting" }]) {
  test(`a move that is ${ruling.outcome} keeps the turn open`, async () => {
    const { queue, delivered, answer } = fakeTable();
    queue.add(move("ana"));
    const ending = queue.add(END);
    await answer(ruling);
    assert.deepEqual([await ending, delivered.length], [{ heldBack: true }, 1]);
  });
}

test("only what has not left can be withdrawn", async () => {
  const { queue, delivered, answer, goOffline } = fakeTable();
  const mend = goOffline();
  const withdrawn = queue.add(move("ana"));
  const kept = queue.add(move("bo"));
  queue.withdraw("id1");
  mend();
  await idle();
  queue.withdraw("id2");
  await answer();
  assert.deepEqual([await withdrawn, (await kept).ruling, delivered.length], [{}, DONE, 1]);
});

test("a move that has waited too long is dropped, before or after a reload, but talk and a fresh move are not", async () => {
  const { queue, delivered, answer } = fakeTable();
  const since = Date.now() - EXPIRES_MS - 1;
  const stale = [true, false].map((sent) => queue.resume({ command: move("ana"), since, sent }));
  queue.resume({ command: { type: "say", text: "Back soon" }, since, sent: false });
  queue.add(move("bo"));
  await answer();
  assert.deepEqual(await Promise.all(stale), [{ expired: true }, { expired: true }]);
  assert.deepEqual(
    delivered.map(({ text, model }) => text ?? model),
    ["Back soon", "bo"],
  );
});

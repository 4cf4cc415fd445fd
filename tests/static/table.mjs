// A stand-in for the session, with the real queue. The test plays the server, and answers when it likes.
import { createQueue } from "../../static/net/queue.js";
import { signal } from "../../static/vendor/signals-core.js";

export const DONE = { legal: true, outcome: "done", path: [] };
export const REFUSED = { legal: false, outcome: "refused", path: [[0, 0]] };

/** Lets every promise that can settle do so. */
export const idle = () => new Promise(setImmediate);

export function fakeTable() {
  const models = { ana: { id: "ana", name: "Ana", at: [0, 0], facing: 0 }, bo: { id: "bo", at: [5, 0], facing: 0 } };
  const view = signal({ seq: 1, turn_id: "first", active: ["ana"], models });
  const [onTheWay, delivered, previews, refusals] = [signal([]), [], [], []];
  let [ids, network, reply] = [0, Promise.resolve(), null];
  const queue = createQueue({
    view: () => view.value,
    newId: () => `id${++ids}`,
    ready: () => network,
    deliver: (command) => {
      delivered.push(JSON.parse(JSON.stringify(command)));
      return new Promise((resolve) => (reply = resolve));
    },
    changed: (entries) => (onTheWay.value = entries),
  });
  const session = {
    view,
    onTheWay,
    withdraw: queue.withdraw,
    send: async (command, options) => (await queue.add(command, options)).ruling ?? null,
    preview: (command) => new Promise((answer) => previews.push({ command, answer })),
    sendSignal() {},
    showRefusal: (_command, _ruling, heading) => refusals.push(heading),
  };

  /** Somebody's command changes the view. */
  const change = (fields) => (view.value = { ...view.value, ...fields, seq: view.value.seq + 1 });

  /** Answers the command in flight, after its patch as the server does. Null loses the answer. */
  async function answer(ruling = DONE, fields = {}) {
    await idle();
    if (ruling?.legal) change(fields);
    reply(ruling && { ruling, seq: view.value.seq });
    await idle();
  }

  /** @returns The way to come back online. */
  function goOffline() {
    let mend;
    network = new Promise((resolve) => (mend = resolve));
    return mend;
  }

  const modelsWith = (id, fields) => ({
    models: { ...view.value.models, [id]: { ...view.value.models[id], ...fields } },
  });
  return { queue, session, delivered, previews, refusals, answer, change, goOffline, modelsWith };
}

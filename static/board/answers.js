// Queries for layers, which are not components and so cannot use `useQuery`.
import { computed, effect, signal } from "@preact/signals";
import { position } from "../net/position.js";
import { online, query } from "../net/session.js";

/** @import { Answers, QueryOf, QueryType } from "../net/types.js" */

/**
 * A signal of the answer to whatever `ask` returns, asked again when that or the table changes. One question is in
 * flight at a time, and the last answer stands until the next has come. A null question has a null answer.
 * @template {QueryType} Type
 * @param {() => QueryOf<Type> | null} ask May read signals.
 * @param {() => unknown} [basis] What the answer depends on, if that is less than the whole table.
 * @param {typeof query} [put] How the question is sent.
 * @returns {import("@preact/signals").ReadonlySignal<Answers[Type] | null>}
 */
export function answerTo(ask, basis = () => position.value, put = query) {
  const [answer, busy] = [signal(/** @type {any} */ (null)), signal(false)];
  const wanted = computed(() => {
    const question = online.value && ask();
    return question ? JSON.stringify({ question, basis: basis() }) : "";
  });
  let asked = "";
  effect(() => {
    if (!wanted.value) [asked, answer.value] = ["", null];
    if (busy.value || wanted.value === asked) return;
    [asked, busy.value] = [wanted.value, true];
    put(JSON.parse(asked).question).then((given) => {
      // The same answer again would have its layer painted again.
      if (asked && JSON.stringify(given) !== JSON.stringify(answer.peek())) answer.value = given;
      busy.value = false;
    });
  });
  return answer;
}

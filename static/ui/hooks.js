import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api.js";
import { position } from "../net/position.js";
import { online, query } from "../net/session.js";
import { attempt, showFailure } from "./toast.js";

/** @import { Answers, QueryOf, QueryType } from "../net/types.js" */

const RETRY_MS = 2000;

/**
 * The answer to a query, asked again whenever the table changes. It is null until the first answer to this very
 * question has come, and for a null question.
 * @template {QueryType} Type
 * @param {QueryOf<Type> | null} question
 * @returns {Answers[Type] | null}
 */
export function useQuery(question) {
  const key = JSON.stringify(question);
  const asOf = useComputed(() => (online.value ? position.value : null)).value;
  const [last, setLast] = useState({ key: "", answer: /** @type {Answers[Type] | null} */ (null) });
  useEffect(() => {
    let wanted = true;
    if (question && asOf !== null) query(question).then((answer) => wanted && setLast({ key, answer }));
    return () => {
      wanted = false;
    };
  }, [key, asOf]);
  return last.key === key ? last.answer : null;
}

/**
 * An effect that fetches what a component shows. A failure is shown, and what the network lost is asked for again.
 * @param {() => Promise<unknown>} load
 * @param {unknown[]} inputs
 */
export function useLoading(load, inputs) {
  useEffect(() => {
    let wanted = true;
    const run = () =>
      wanted &&
      load().catch((error) => {
        if (wanted) showFailure(error);
        if (error.status === 0) setTimeout(run, RETRY_MS);
      });
    run();
    return () => {
      wanted = false;
    };
  }, inputs);
}

/**
 * What the API answers at a path (undefined until it has), and a function that fetches it again.
 * @param {string} path
 * @returns {[any, () => Promise<void>]}
 */
export function useApi(path) {
  const [last, setLast] = useState({ path, answer: undefined });
  const load = async () => setLast({ path, answer: await api.get(path) });
  useLoading(load, [path]);
  return [last.path === path ? last.answer : undefined, () => attempt(load)];
}

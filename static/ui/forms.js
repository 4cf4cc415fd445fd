/** What ties the kit's controls to the values that they change. */
import { useState } from "preact/hooks";

/** A choice's options, from their labels by value. @type {(labels: Record<string, string>) => {value: string, label: string}[]} */
export const optionsOf = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));

/** The handler that puts a control's value into a signal. @type {<T>(target: import("@preact/signals").Signal<T>) => (value: T) => void} */
export const setterOf = (target) => (value) => {
  target.value = value;
};

/** The handler of a switch that adds an item to a list, or takes it out. @type {<T>(list: T[], item: T, setList: (list: T[]) => unknown) => (on: boolean) => unknown} */
export const togglerOf = (list, item, setList) => (on) =>
  setList(on ? [...list, item] : list.filter((other) => other !== item));

/**
 * A record that a dialog fills in, and the handler for each of its fields.
 * @template {object} T
 * @param {T} initial
 * @returns {[T, (field: keyof T) => (value: unknown) => void]}
 */
export function useRecord(initial) {
  const [record, setRecord] = useState(initial);
  return [record, (field) => (value) => setRecord((old) => ({ ...old, [field]: value }))];
}

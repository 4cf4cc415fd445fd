/** A page can leave the next one something to go on with, after the # of its address: `#scale`, or `#link=…&from=…`. */

const task = new URLSearchParams(location.hash.slice(1));

/** Whether this page was opened with a task, even if that has been taken since. */
export const cameWithTask = location.hash !== "";

/** The task's fields, if it has that name. It leaves the address, so that a reload does not repeat it. @param {string} name */
export function takeTask(name) {
  if (!task.has(name)) return null;
  history.replaceState(null, "", location.pathname + location.search);
  return Object.fromEntries(task);
}

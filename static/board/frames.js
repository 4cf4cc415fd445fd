// What the board does in a frame: first its painting, then whatever can wait if the frame is short of time.

/** A frame that has taken this long by the end of its painting has no time for the page's layout too. */
const FULL_MS = 3;
const MOST_FRAMES_WAITED = 3;

/** @type {Set<() => void>} */
const paintings = new Set();
/** @type {Set<() => void>} */
const chores = new Set();
let [isAskedFor, waited] = [false, 0];

/** What these ask for in turn is left for the next frame. @param {Set<() => void>} tasks */
function runAll(tasks) {
  for (const task of [...tasks]) {
    try {
      if (tasks.delete(task)) task();
    } catch (error) {
      reportError(error);
    }
  }
}

/** @param {number} start */
function runFrame(start) {
  isAskedFor = false;
  const hasPainting = paintings.size > 0;
  runAll(paintings);
  const isFull = hasPainting && performance.now() - start > FULL_MS;
  waited = chores.size && isFull && waited < MOST_FRAMES_WAITED ? waited + 1 : 0;
  if (waited) askForFrame();
  else runAll(chores);
}

function askForFrame() {
  if (!isAskedFor) requestAnimationFrame(runFrame);
  isAskedFor = true;
}

/** Runs a task in the next frame, once however often it is asked for. @param {() => void} task */
export function inNextFrame(task) {
  paintings.add(task);
  askForFrame();
}

/** The same, but on a slow device the task waits a few frames for one with less to paint. @param {() => void} task */
export function inSpareTime(task) {
  chores.add(task);
  askForFrame();
}

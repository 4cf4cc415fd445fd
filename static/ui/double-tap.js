import { signal } from "@preact/signals";

const DOUBLE_TAP_MS = 500;

/**
 * For controls whose second press would do something new, such as ending the next model's turn. `run` ignores presses
 * until its action is over and a double tap's time has passed. Grey the controls meanwhile with `resting`.
 */
export function doubleTapGuard() {
  const resting = signal(false);
  /** @param {() => unknown} action */
  async function run(action) {
    if (resting.peek()) return;
    resting.value = true;
    const paused = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    try {
      await action();
    } finally {
      paused.then(() => (resting.value = false));
    }
  }
  return { resting, run };
}

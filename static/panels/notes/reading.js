/** The keyboard's way into and out of a note that is open beside the game. */

import { useLayoutEffect } from "preact/hooks";

/**
 * Gives the note the focus, unless the reader is typing or answering, and hands it back afterwards.
 * @param {{current: HTMLElement | null}} element @param {() => void} close
 * @returns {(event: KeyboardEvent) => void} The note's handler of keys.
 */
export function useReading(element, close) {
  useLayoutEffect(() => {
    const [note, before] = [element.current, /** @type {HTMLElement | null} */ (document.activeElement)];
    if (!before?.closest("input, textarea, dialog, .prompts")) note?.focus({ preventScroll: true });
    return () => {
      if (note?.contains(document.activeElement)) before?.focus({ preventScroll: true });
    };
  }, []);
  return (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
}

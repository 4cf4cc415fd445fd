import { useLayoutEffect, useRef } from "preact/hooks";

/** About one item, for a wheel that counts in lines. */
const LINE_PX = 44;

/** @param {HTMLElement} row */
function markCutEnds(row) {
  // The widths are rounded and the offset is not, so a pixel is let pass.
  row.toggleAttribute("data-more-before", row.scrollLeft > 1);
  row.toggleAttribute("data-more-after", row.scrollWidth - row.clientWidth - row.scrollLeft > 1);
}

/** The ref for a row of class `side-scroller`, which then fades where there is more, and follows a plain mouse wheel. */
export function useSideScroller() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // After every render, since its items may have changed, or the row itself have come or gone.
  useLayoutEffect(() => {
    const row = ref.current;
    if (!row) return undefined;
    const mark = () => markCutEnds(row);
    /** @param {WheelEvent} event */
    const roll = ({ deltaX, deltaY, deltaMode }) => {
      if (Math.abs(deltaY) > Math.abs(deltaX)) row.scrollBy({ left: deltaY * (deltaMode ? LINE_PX : 1) });
    };
    const observer = new ResizeObserver(mark);
    observer.observe(row);
    row.addEventListener("scroll", mark);
    row.addEventListener("wheel", roll, { passive: true });
    return () => {
      observer.disconnect();
      row.removeEventListener("scroll", mark);
      row.removeEventListener("wheel", roll);
    };
  });
  return ref;
}

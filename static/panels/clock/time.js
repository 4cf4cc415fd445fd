/** The clock as the view gives it, run on between the server's readings. */

import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { online, view } from "../../net/session.js";

export const clock = computed(() => view.value.clock);

/** Seconds are shown from here down. */
export const URGENT_SECONDS = 120;
const LONGEST_BETWEEN_READINGS = 25;

/** Counts down from a reading, once seconds are shown. Until then the readings are frequent enough. @param {number} reading */
export function useCountdown(reading) {
  const [since, setSince] = useState({ reading, passed: 0 });
  const ticking =
    clock.value.running && online.value && reading > 0 && reading <= URGENT_SECONDS + LONGEST_BETWEEN_READINGS;
  useEffect(() => {
    if (!ticking) return;
    const start = performance.now();
    const advance = () =>
      setSince({ reading, passed: Math.min((performance.now() - start) / 1000, LONGEST_BETWEEN_READINGS) });
    const timer = setInterval(advance, 1000);
    return () => clearInterval(timer);
  }, [reading, ticking]);
  return Math.max(0, Math.round(reading - (since.reading === reading ? since.passed : 0)));
}

/** @param {number} seconds */
export function formatTime(seconds) {
  if (seconds <= URGENT_SECONDS) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const minutes = Math.ceil(seconds / 60);
  return minutes > 120 ? t("{n} h", { n: Math.round(minutes / 60) }) : t("{n} min", { n: minutes });
}

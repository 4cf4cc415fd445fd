import { signal } from "@preact/signals";

/** @import { Seat, View } from "./types.js" */

/**
 * What this browser knows of the table. It is replaced, never changed, and a part that a patch did not touch keeps
 * its identity. Features load once the first view has come, so only pages without a table ever see it empty.
 * @type {import("@preact/signals").Signal<Omit<View, "seats"> & {seats: Seat[]}>}
 */
export const view = signal(/** @type {any} */ (null));

/** A view whose log is this long may have older entries behind it. */
export const LOG_ENTRIES_IN_A_VIEW = 50;

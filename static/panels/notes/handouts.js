/** Which handout is open, and which a player has yet to read. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { t } from "../../i18n.js";
import { imageAddress, tablePath } from "../../net/api.js";
import { view } from "../../net/session.js";
import { preference } from "../../state.js";
import { announce } from "../../ui/index.js";

/** @import { HandoutView } from "../../net/types.js" */

export const handouts = computed(() => view.value.handouts);
export const openHandout = signal(/** @type {string | null} */ (null));

/** @param {HandoutView} handout */
export const handoutTitle = ({ title }) => title || t("Handout");

/** @param {HandoutView} handout */
export const pictureOf = ({ id, picture }) =>
  imageAddress(tablePath(`/handouts/${encodeURIComponent(id)}/picture?version=${picture}`));

/** The ids of the handouts that are new to a player. */
export const unread = signal(/** @type {string[]} */ ([]));

/**
 * Opens each handout that is shown to a player, once. One that is taken back and shown again is new again.
 * What they have read is kept by seat, which is the same in every scene of a campaign.
 */
export function popUpNewHandouts() {
  const read = preference(`${view.peek().you.seat}.handouts-read`, /** @type {string[]} */ ([]));
  effect(() => {
    const ids = handouts.value.map(({ id }) => id);
    read.value = ids.filter((id) => id === openHandout.value || read.peek().includes(id));
    unread.value = ids.filter((id) => !read.peek().includes(id));
  });
  let known = read.peek();
  effect(() => {
    const fresh = handouts.value.findLast(({ id }) => !known.includes(id));
    known = handouts.value.map(({ id }) => id);
    if (!fresh) return;
    openHandout.value = fresh.id;
    untracked(() => announce(t("The GM shows you: {title}", { title: handoutTitle(fresh) })));
  });
}

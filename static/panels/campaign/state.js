/** The campaign that this table is a scene of, as far as this page is told of it. */

import { computed, effect, signal } from "@preact/signals";
import { localName, t } from "../../i18n.js";
import { boot } from "../../net/boot.js";
import { view } from "../../net/view.js";

/** @import { CampaignView, SceneView } from "../../net/types.js" */

/** Null at a lone table. It stays the GM's own while they look through a player's eyes. */
export const campaign = signal(/** @type {CampaignView | null} */ (null));
effect(() => {
  if (view.value?.you.role === boot.role) campaign.value = view.value.campaign ?? null;
});

export const scenes = computed(() => campaign.value?.scenes ?? []);

/** @param {string} [rest] */
export const campaignPath = (rest = "") => `/campaigns/${campaign.peek()?.id}${rest}`;

/** @param {{name: string}} scene */
export const titleOf = ({ name }) => localName(name) || t("Untitled scene");

/** @param {SceneView} scene */
export const isHere = ({ table }) => table === boot.table;

/** @param {SceneView} scene */
export const isOnScreen = ({ table }) => table === (campaign.value?.screen ?? campaign.value?.party);

/** This page's address in another scene. `task` is something to go on with there. @type {(table: string, task?: Record<string, string>) => string} */
export const addressOf = (table, task) =>
  location.pathname.replace(boot.table, table) + (task ? `#${new URLSearchParams(task)}` : "");

/** @type {(table: string, task?: Record<string, string>) => void} */
export const goTo = (table, task) => location.assign(addressOf(table, task));

/** For the GM: the scene to which an exit of this one leads. @param {string} exit */
export const farEndOf = (exit) => scenes.value.find((scene) => !isHere(scene) && scene.exits?.includes(exit));

/** Campaigns: their scenes, the ways between them, and who goes where. */

import "../board/layers/exits.js";
import "../board/layers/exit-signs.js";
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { isGm, view } from "../net/session.js";
import { openAddScene } from "../panels/campaign/add-scene.js";
import { keepBookmarks } from "../panels/campaign/bookmarks.js";
import { announceCalls } from "../panels/campaign/calls.js";
import { followThroughExits, offerToFollow } from "../panels/campaign/departures.js";
import { resumeLinking } from "../panels/campaign/linking.js";
import { openScenes } from "../panels/campaign/scene-list.js";
import { openSending, resumeSending } from "../panels/campaign/sending.js";
import { campaign, scenes } from "../panels/campaign/state.js";
import { GmSwitch, PlayerSwitch, SceneTabs, turnScene } from "../panels/campaign/tabs.js";
import { addIcons, addShortcut, addToSlot, attempt, html, MenuItem } from "../ui/index.js";

addIcons({
  bell: "M4.5 17.5h15L18 15v-4.5a6 6 0 0 0-12 0V15zM10 20.5h4",
  "to-top": "M5 5h14M6 16l6-6 6 6",
  "exit-up": "M3.5 20.5H9V16h4.5v-4.5H18V7h2.5M4.5 11.5L11 5M6.5 4.5h5v5",
  "exit-down": "M3.5 7H6v4.5h4.5V16H15v4.5h5.5M13 4.5l6.5 6.5M20 6.5v5h-5",
  "exit-way": "M13 4.5H5.5v15H13M10.5 12H21M17 8l4 4-4 4",
});

function CampaignItems() {
  if (!campaign.value)
    return !view.value.solo && html`<${MenuItem} icon="scenes" onClick=${openAddScene}>${t("Add a scene…")}<//>`;
  return html`<${MenuItem} icon="scenes" onClick=${openScenes}>${t("All scenes")}<//>
    ${scenes.value.length > 1 && html`<${MenuItem} icon="users" onClick=${() => openSending()}>${t("Send characters…")}<//>`}`;
}

/** @param {{models: import("../net/types.js").Model[]}} props */
const SendItem = ({ models }) =>
  scenes.value.length > 1 &&
  html`<${MenuItem} icon="exit-way" onClick=${() => openSending({ models })}>${t("Send to a scene…")}<//>`;

addToSlot("scenes", { roles: ["gm"], component: SceneTabs });
addToSlot("title", { roles: ["gm"], component: GmSwitch });
addToSlot("title", { roles: ["player"], component: PlayerSwitch });
addToSlot("models-menu", { roles: ["gm"], component: SendItem });

if (boot.page === "table" && !boot.practice) {
  addToSlot("menu", { order: 30, roles: ["gm"], component: CampaignItems });
  addShortcut({ keys: ">", label: t("Next scene"), roles: ["gm"], run: () => turnScene(1) });
  addShortcut({ keys: "<", label: t("Previous scene"), roles: ["gm"], run: () => turnScene(-1) });
  announceCalls();
  offerToFollow();
  followThroughExits();
  if (isGm) [keepBookmarks, resumeSending, resumeLinking].forEach(attempt);
}

// The computer player: its suggestions, the models that it is handed, and play without a GM.
import "../board/layers/suggestion.js";
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { AutoplayBanner, AutoplayItems, AutoplayMenu } from "../panels/computer/autoplay.js";
import { ChooseSide, Outcome, SoloItems, StandInItem } from "../panels/computer/solo.js";
import { SUGGESTION_KEY, takeOrAsk } from "../panels/computer/suggested.js";
import { HintButton, HintItem, SuggestionBar, SuggestionsSetting } from "../panels/computer/suggestion.js";
import { addIcons, addShortcut, addToSlot } from "../ui/index.js";

addIcons({ bulb: "M9.5 17.5h5M10.5 21h3M9.5 14.5c0-2-3-3-3-6a5.5 5.5 0 0 1 11 0c0 3-3 4-3 6z" });

if (!boot.practice) {
  addToSlot("actions", { order: 3, component: SuggestionBar });
  addToSlot("tools", { order: 25, roles: ["player"], component: HintButton });
  addToSlot("model-menu", { order: 60, component: HintItem });
  addToSlot("settings", { roles: ["gm"], component: SuggestionsSetting });
  addShortcut({
    keys: SUGGESTION_KEY,
    label: t("Ask for a suggestion, or play it"),
    run: takeOrAsk,
    roles: ["gm", "player"],
  });

  addToSlot("banner", { order: 11, component: AutoplayBanner });
  addToSlot("models-menu", { roles: ["gm"], component: AutoplayItems });
  addToSlot("turn-controls", { roles: ["gm"], component: AutoplayMenu });

  addToSlot("actions", { order: 2, roles: ["player"], component: ChooseSide });
  addToSlot("actions", { order: 0, component: Outcome });
  addToSlot("menu", { order: 1, roles: ["player"], component: SoloItems });
  addToSlot("model-menu", { order: 61, roles: ["player"], component: StandInItem });
}

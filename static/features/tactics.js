// Reach, charges and threats: what the referee says a model could do, and what could be done to it.
import "../board/layers/reach.js";
import "../board/layers/threats.js";
import "../board/layers/charges.js";
import { t } from "../i18n.js";
import { Advice } from "../panels/tactics/advice.js";
import {
  ChargeMenu,
  ReachSetting,
  THREATS_KEY,
  ThreatsButton,
  ThreatsLegend,
  toggleThreats,
} from "../panels/tactics/controls.js";
import { addIcons, addShortcut, addToSlot } from "../ui/index.js";

addIcons({ threat: "M12 3l9 9-9 9-9-9zM6 15l9-9M9 18l9-9" });

addToSlot("ruling", { component: Advice, order: 60 });
addToSlot("tools", { component: ThreatsButton, order: 20 });
addToSlot("banner", { component: ThreatsLegend, order: 70 });
addToSlot("model", { component: ChargeMenu, order: 30 });
addToSlot("settings", { component: ReachSetting });

addShortcut({ keys: THREATS_KEY, label: t("Threats"), run: toggleThreats, roles: ["gm", "player"] });

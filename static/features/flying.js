// Rising, coming down and landing.
import { t } from "../i18n.js";
import { AltitudeStrip, riseBy } from "../panels/flying/altitude.js";
import { addIcons, addShortcut, addToSlot } from "../ui/index.js";

addIcons({ ascend: "M12 16V4M7 9l5-5 5 5M5 20h14", descend: "M12 4v12M7 11l5 5 5-5M5 20h14" });

addToSlot("actions", { order: 4, component: AltitudeStrip });
addShortcut({ keys: "u", label: t("Fly higher"), roles: ["gm", "player"], run: () => riseBy(1) });
addShortcut({ keys: "Shift+u", label: t("Fly lower"), roles: ["gm", "player"], run: () => riseBy(-1) });

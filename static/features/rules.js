// The rulebook, the house rules, and the GM's own hazards.
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { ConditionBadges } from "../panels/rules/conditions-everywhere.js";
import { openRule, RulesPanel } from "../panels/rules/panel.js";
import { ruleOpener } from "../ui/display.js";
import { addPanel, addToSlot } from "../ui/index.js";

addPanel({ id: "rules", title: t("Rules"), icon: "book", order: 70, component: RulesPanel });
addToSlot("banner", { order: 90, roles: ["gm", "player", "screen"], component: ConditionBadges });

// Only the table page has panels.
ruleOpener.value = boot.page === "table" ? openRule : (slug) => void window.open(`/rules#${slug}`);

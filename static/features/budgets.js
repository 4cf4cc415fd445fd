// The speed pool, paces, luck, and what the ground does to an attack.
import "../board/layers/line-of-attack.js";
import { PoolForecast } from "../panels/budget/pool.js";
import { BudgetBadges, BudgetStrip, LuckAndRestItems, PaceItems, RestItem } from "../panels/budget/slots.js";
import { addIcons, addToSlot } from "../ui/index.js";

addIcons({
  advance: "M5 6l6 6-6 6M13 6l6 6-6 6",
  stand: "M12 3a2 2 0 1 0 .01 0M12 8v7m-4-5h8m-4 5l-3 6m3-6l3 6",
  kneel: "M12 5a2 2 0 1 0 .01 0M12 10v6h5v5m-5-5l-1 5H6m6-9h4",
  prone: "M5 13a2 2 0 1 0 .01 0M9 16h12M3 20h18",
  spell: "M4 20L15 9M17 3v4m-2-2h4M9 4v2m-1-1h2m9 7v2m-1-1h2",
  skill: "M12 3a6 6 0 1 0 .01 0M9 14.5L8 21l4-2 4 2-1-6.5",
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11V6.5a1.5 1.5 0 0 1 3 0V15a6 6 0 0 1-11 3l-2-4a1.5 1.5 0 0 1 2.5-1.5L8 14",
  tree: "M12 3l5 7h-3l5 7H5l5-7H7zM12 17v4",
});

addToSlot("actions", { order: 5, component: BudgetStrip });
addToSlot("ruling", { order: 10, component: PoolForecast });
addToSlot("model", { order: 15, component: BudgetBadges });
addToSlot("model-menu-moves", { order: 40, component: PaceItems });
addToSlot("model-menu-more", { order: 40, component: LuckAndRestItems });
addToSlot("menu", { order: 45, roles: ["gm"], component: RestItem });

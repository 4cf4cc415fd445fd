/** Running a fight: the order of turns, the action bar, the Databook, sheets, dice and chat. */

import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { Chat } from "../panels/chat/chat.js";
import { unread } from "../panels/chat/history.js";
import { ActionBar, endTurn } from "../panels/fight/action-bar.js";
import { AttackItem, FightCard, FightItems, SheetItems } from "../panels/fight/card.js";
import { FightPanel } from "../panels/fight/databook.js";
import { DyingItems } from "../panels/fight/dying.js";
import { EndingBanner, watchForTheEnd } from "../panels/fight/ending.js";
import { followTheAction } from "../panels/fight/follow.js";
import { RealDiceSetting } from "../panels/fight/real-dice.js";
import { OrderStrip, StartButton } from "../panels/fight/strip.js";
import { TurnBanner, watchTurns } from "../panels/fight/your-turn.js";
import { addIcons, addPanel, addShortcut, addToSlot } from "../ui/index.js";

addIcons({
  horse: "M7 20.5h11.5c.5-8-1.5-13.5-7-15L10.5 3 9 6 4.5 12.5l2 2 5-2.5c0 3.5-4 4.5-4.5 8.5zM9.5 9h.1",
  disengage: "M20 5v14M16 12H4M9 7l-5 5 5 5",
});

addPanel({ id: "fight", title: t("Fight"), icon: "sword", order: 10, component: FightPanel });
addPanel({ id: "chat", title: t("Chat"), icon: "chat", order: 30, badge: () => unread.value, component: Chat });

addToSlot("top", { order: 10, component: OrderStrip });
addToSlot("top", { order: 10, roles: ["gm"], component: StartButton });
addToSlot("banner", { order: 10, component: TurnBanner });
addToSlot("banner", { order: 10, roles: ["player"], component: EndingBanner });
addToSlot("actions", { order: 90, component: ActionBar });
addToSlot("model", { order: 10, component: FightCard });
addToSlot("board-menu", { component: AttackItem });
addToSlot("model-menu", { order: 10, component: SheetItems });
addToSlot("model-menu-fight", { order: 10, component: FightItems });
addToSlot("model-menu", { order: 5, roles: ["gm"], component: DyingItems });
addToSlot("settings", { component: RealDiceSetting });

addShortcut({ keys: "Shift+Enter", label: t("End turn"), run: endTurn, roles: ["gm", "player"] });

watchTurns();
if (boot.role === "player") watchForTheEnd();
followTheAction();

/** What every table has, whatever its rules: the log, prompts, models and seats. */

import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { Latest } from "../panels/log/latest.js";
import { Log } from "../panels/log/log.js";
import { startNarrating } from "../panels/log/narration.js";
import { ModelCard } from "../panels/models/card.js";
import { ModelList } from "../panels/models/list.js";
import { BoardMenu } from "../panels/models/menu.js";
import { Prompts } from "../panels/prompts/prompts.js";
import { ChooseCharacter } from "../panels/seats/claim.js";
import { InviteButton } from "../panels/seats/invite.js";
import { openPass } from "../panels/seats/pass.js";
import { watchWaitingRoom } from "../panels/seats/waiting-room.js";
import { addPanel, addToSlot, html, MenuItem } from "../ui/index.js";

addPanel({ id: "log", title: t("Log"), icon: "log", order: 20, component: Log });
addPanel({ id: "models", title: t("Models"), icon: "model", order: 40, component: ModelList });

const PassItem = () => html`<${MenuItem} icon="link" onClick=${() => openPass()}>${t("Go on from another device")}<//>`;

if (!boot.practice) {
  addToSlot("corner", { component: InviteButton });
  addToSlot("menu", { order: 80, component: PassItem });
}
addToSlot("banner", { order: 99, component: Latest });
addToSlot("board", { component: BoardMenu });
addToSlot("card", { component: ModelCard });
addToSlot("actions", { order: 1, component: Prompts });
addToSlot("actions", { order: 2, roles: ["player"], component: ChooseCharacter });

startNarrating();
if (boot.waiting_room) watchWaitingRoom();

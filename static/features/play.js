/** What every table has, whatever its rules: the log, prompts, models and seats. */

import { t } from "../i18n.js";
import { LatestLine, Log } from "../panels/log/log.js";
import { startNarrating } from "../panels/log/narration.js";
import { ModelCard } from "../panels/models/card.js";
import { ModelList } from "../panels/models/list.js";
import { Prompts } from "../panels/prompts/prompts.js";
import { ChooseCharacter } from "../panels/seats/claim.js";
import { InviteButton } from "../panels/seats/invite.js";
import { addPanel, addToSlot } from "../ui/index.js";

addPanel({ id: "log", title: t("Log"), icon: "log", order: 20, component: Log });
addPanel({ id: "models", title: t("Models"), icon: "model", order: 40, component: ModelList });

addToSlot("corner", { component: InviteButton });
addToSlot("banner", { order: 99, component: LatestLine });
addToSlot("card", { component: ModelCard });
addToSlot("actions", { order: 1, component: Prompts });
addToSlot("actions", { order: 2, roles: ["player"], component: ChooseCharacter });

startNarrating();

/** Aiming attacks and abilities on the board. */

import "../board/layers/aim.js";
import "../tools/aiming/tool.js";
import { AimCard } from "../panels/abilities/aim-card.js";
import { addToSlot } from "../ui/index.js";

addToSlot("actions", { order: 95, component: AimCard });

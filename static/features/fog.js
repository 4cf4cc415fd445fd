// Fog of war and light.
import "../board/layers/fog.js";
import "../board/layers/lighting.js";
import "../tools/fog.js";
import { EyesBanner } from "../panels/fog/eyes.js";
import { SensesItem } from "../panels/fog/senses.js";
import { addToSlot } from "../ui/registry.js";

addToSlot("banner", { order: 5, roles: ["gm"], component: EyesBanner });
addToSlot("model-menu-more", { order: 60, roles: ["gm"], component: SensesItem });

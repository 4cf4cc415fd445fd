// The forecast. Its tab joins the others only once the GM has asked for it.
import "../board/layers/heat.js";
import { t } from "../i18n.js";
import { isGm } from "../net/session.js";
import { takeTask } from "../net/task.js";
import { ForecastPanel } from "../panels/forecast/panel.js";
import { latest, openForecast, PANEL } from "../panels/forecast/runs.js";
import { openPanel } from "../state.js";
import { addIcons, addPanel, addToSlot, Button, html, MenuItem } from "../ui/index.js";

addIcons({ forecast: "M4 20h16M6.5 16v-4M12 16V5M17.5 16V9" });

const when = () => openPanel.value === PANEL || Boolean(latest.value);
const Item = () => html`<${MenuItem} icon="forecast" onClick=${openForecast}>${t("Forecast")}<//>`;
const Opener = () => html`<${Button} small icon="forecast" onClick=${openForecast}>${t("Forecast")}<//>`;

addPanel({
  id: PANEL,
  title: t("Forecast"),
  icon: "forecast",
  order: 80,
  roles: ["gm"],
  when,
  component: ForecastPanel,
});
addToSlot("menu", { order: 35, roles: ["gm"], component: Item });
addToSlot("before-fight", { roles: ["gm"], component: () => html`<div class="row"><${Opener} /></div>` });
addToSlot("turn-controls", { order: 80, roles: ["gm"], component: Opener });

// Coming back from watching one of its fights.
if (isGm && takeTask(PANEL)) openForecast();

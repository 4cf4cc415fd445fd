/** The GM's front door: saved tables, and encounters that are ready to play. */

import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { QuickSettings } from "../panels/personal/settings.js";
import { watchWaitingRoom } from "../panels/seats/waiting-room.js";
import { html, Slot, useApi } from "../ui/index.js";
import { loadFeatures } from "../ui/registry.js";
import { Damage } from "./lobby/damage.js";
import { ReadyMaps, Welcome } from "./lobby/ready-maps.js";
import { SavedTables } from "./lobby/saved-tables.js";
import { Logo, mount } from "./mount.js";

function Lobby() {
  const [saved, reloadTables] = useApi("/tables");
  const [formed, reloadCampaigns] = useApi("/campaigns");
  const reload = async () => void (await Promise.all([reloadTables(), reloadCampaigns()]));
  const [ready] = useApi("/maps");
  return html`<div class="lobby">
    <header class="lobby-header row">
      <${Logo} size=${36} /><h1 class="grow">Refrega</h1>
      <${Slot} name="lobby-actions" />
      <${QuickSettings} />
    </header>
    ${
      saved &&
      formed &&
      ready &&
      html`<main>
        <${Damage} tables=${saved.tables} reload=${reload} />
        ${saved.tables.length ? html`<${SavedTables} tables=${saved.tables} campaigns=${formed.campaigns} reload=${reload} />` : html`<${Welcome} />`}
        <section class="lobby-section">
          <div class="lobby-heading"><h2>${t("Bring your own")}</h2></div>
          <${Slot} name="lobby" reload=${reload} />
        </section>
        <${ReadyMaps} maps=${ready.maps} campaigns=${ready.campaigns} offerLesson=${saved.tables.length > 0} />
      </main>`
    }
  </div>`;
}

mount(Lobby);
if (boot.waiting_room) watchWaitingRoom();
loadFeatures(boot.features.filter((address) => address.includes("/lobby-")));

/** The page on which the GM and the players play. */

import { computed } from "@preact/signals";
import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { connect, rejection, view } from "../net/session.js";
import { html } from "../ui/index.js";
import { loadFeatures } from "../ui/registry.js";
import { mount, Splash } from "./mount.js";
import { TurnedAway } from "./table/connection.js";
import { Frame } from "./table/frame.js";

const Waiting = () => html`<${Splash} title=${t("Setting the table…")} />`;

/** @param {import("preact").ComponentType} Page */
const show = (Page) => mount(() => html`<${rejection.value ? TurnedAway : Page} />`);

show(Waiting);
await connect();
computed(() => view.value.name || t("Untitled table")).subscribe((name) => {
  document.title = `${name} · Refrega`;
});
await loadFeatures(boot.features.filter((address) => !address.includes("/lobby-")));
show(Frame);

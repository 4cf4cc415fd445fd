import { t } from "../i18n.js";
import { boot } from "../net/boot.js";
import { Button, html } from "../ui/index.js";
import { mount, Splash } from "./mount.js";

mount(
  () => html`<${Splash} title=${t("This page cannot be shown")}>
    <p>${boot.text}</p>
    <${Button} kind="primary" icon="home" href="/">${t("Back to the start")}<//>
  <//>`,
);

// The way from the lobby to the rulebook.
import { t } from "../i18n.js";
import { addToSlot, Button, html } from "../ui/index.js";

const RulebookLink = () => html`<${Button} kind="quiet" icon="book" href="/rules">${t("Rulebook")}<//>`;

addToSlot("lobby-actions", { order: 90, component: RulebookLink });

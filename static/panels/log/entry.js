import { t } from "../../i18n.js";
import { Badge, classes, html, RuleLink } from "../../ui/index.js";

/** One command's lines, with who gave it and whether the GM overrode the referee. @param {{entry: import("../../net/types.js").LogEntry}} props */
export function Entry({ entry: { lines, who, overridden, undone } }) {
  const name = who?.role === "gm" ? t("GM") : who?.name;
  return html`<div class=${classes("log-entry", overridden && "overridden", undone && "undone")}>
    ${
      (name || overridden || undone) &&
      html`<div class="log-by row wrap">
        <span class="truncate">${name}</span>
        ${overridden && html`<${Badge} tone="warn" icon="gavel">${t("Overridden")}<//>`}
        ${undone && html`<${Badge} icon="undo">${t("Undone")}<//>`}
      </div>`
    }
    ${lines.map(({ text, rule }) => html`<div class="log-line"><p>${text}</p><${RuleLink} rule=${rule} /></div>`)}
  </div>`;
}

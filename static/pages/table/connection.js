import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { isGm, online, rejection } from "../../net/session.js";
import { Button, html, Icon } from "../../ui/index.js";
import { Splash } from "../mount.js";

// A phone that wakes is back within this time, and needs no warning.
const GRACE_MS = 600;

/** Says so while the connection is down. */
export function Connection() {
  const [late, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    const timer = online.value ? undefined : setTimeout(() => setLate(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, [online.value]);
  return html`<div class="connection" role="status">
    ${late && html`<p class="floating"><${Icon} name="offline" />${t("Offline. Reconnecting…")}</p>`}
  </div>`;
}

export function TurnedAway() {
  return html`<${Splash} title=${t("This table is closed to you")}>
    <p>${rejection.value}</p>
    <div class="row">
      <${Button} icon="refresh" onClick=${() => location.reload()}>${t("Try again")}<//>
      <${Button} kind="primary" href=${isGm ? "/" : "/join"}>${isGm ? t("All tables") : t("Join a table")}<//>
    </div>
  <//>`;
}

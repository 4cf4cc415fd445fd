/** The page that a pass opens on the new device. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n.js";
import { ApiError, api } from "../net/api.js";
import { boot } from "../net/boot.js";
import { Button, html } from "../ui/index.js";
import { mount, Splash } from "./mount.js";

function PassPage() {
  const [problem, setProblem] = useState("");
  const redeem = async () => {
    try {
      const { table, role } = await api.post("/passes/redeem", { token: boot.token });
      location.replace(`/${role === "gm" ? "gm" : "play"}/${table}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProblem(error.message);
    }
  };
  useEffect(() => void (boot.displaces || redeem()), []);
  if (problem) {
    return html`<${Splash} title=${t("This page cannot be shown")}>
      <p role="alert">${problem}</p>
      <${Button} icon="refresh" onClick=${redeem}>${t("Try again")}<//>
    <//>`;
  }
  if (!boot.displaces) return html`<${Splash} title=${t("Setting the table…")} />`;
  return html`<${Splash} title=${t("Go on here?")}>
    <p>${t("This browser has the seat of {name}, and would forget it.", { name: boot.displaces })}</p>
    <div class="row">
      <${Button} href="/join">${t("Cancel")}<//>
      <${Button} kind="primary" onClick=${redeem}>${t("Go on here")}<//>
    </div>
  <//>`;
}

mount(PassPage);

/** A player's way in: the table's code and a name. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n.js";
import { ApiError, api } from "../net/api.js";
import { boot } from "../net/boot.js";
import { QuickSettings } from "../panels/personal/settings.js";
import { complainAt } from "../ui/complaints.js";
import { Button, html, TextField } from "../ui/index.js";
import { Logo, mount } from "./mount.js";

const ASK_EVERY_MS = 2000;
const TOO_OFTEN = 429;

function JoinForm() {
  const [code, setCode] = useState(boot.waiting?.code ?? boot.code ?? "");
  const [name, setName] = useState(boot.waiting?.name ?? boot.player?.name ?? "");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const [waiting, setWaiting] = useState(Boolean(boot.waiting));

  const ask = async () => {
    setBusy(true);
    try {
      const { table } = await api.post("/join", { join_code: code, name: name.trim() });
      if (table) location.assign(`/play/${table}`);
      else if (!waiting) setWaiting(true);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // Somebody in the waiting room waits out a lost signal, a restart or a neighbour's wrong codes.
      if (waiting && (error.code === "unreachable" || error.status === TOO_OFTEN)) return;
      setWaiting(false);
      setProblem(!waiting && error.field && complainAt(error.field, error.plain) ? "" : error.plain);
    } finally {
      setBusy(false);
    }
  };
  useEffect(() => {
    const timer = waiting && !busy ? setTimeout(ask, ASK_EVERY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [waiting, busy]);

  /** @param {Event} event */
  const join = (event) => {
    event.preventDefault();
    if (!busy) ask();
  };
  if (waiting) {
    return html`<p class="notice" role="status">${t("The GM has been asked to let you in. Keep this page open.")}</p>
      <div class="row">
        <strong class="grow truncate">${name}</strong>
        <${Button} small icon="edit" onClick=${() => setWaiting(false)}>${t("Edit")}<//>
      </div>`;
  }
  return html`<form class="stack" onSubmit=${join}>
    <${TextField} label=${t("Table code")} name="join_code" class="input join-code" value=${code} onInput=${setCode} required
      autocapitalize="characters" spellcheck=${false} maxlength="20" autofocus=${!boot.code}
      hint=${boot.code ? undefined : t("Your GM finds it under Invite.")} />
    <${TextField} label=${t("Your name")} name="name" value=${name} onInput=${setName} required pattern=${".*\\S.*"} maxlength="40"
      autocomplete="nickname" autofocus=${Boolean(boot.code)} />
    ${problem && html`<p class="notice bad" role="alert">${problem}</p>`}
    <${Button} type="submit" kind="primary" class="large" aria-busy=${busy}>${t("Take a seat")}<//>
  </form>`;
}

function JoinPage() {
  /** @type {{id: string, name: string}[]} */
  const seated = boot.player?.tables ?? [];
  return html`<main class="join">
    <div class="join-card floating stack">
      <div class="join-title"><${Logo} size=${56} /><h1>${t("Join a table")}</h1></div>
      <${JoinForm} />
      ${
        seated.length > 0 &&
        html`<h2 class="join-again">${t("Or go back to your seat")}</h2>
          ${seated.map(({ id, name }) => html`<${Button} icon="forward" href="/play/${id}">${name || t("Untitled table")}<//>`)}`
      }
    </div>
    <${QuickSettings} />
    <p class="hint">${t("Are you the GM? Open the GM link that Refrega printed when it started.")}</p>
  </main>`;
}

mount(JoinPage);

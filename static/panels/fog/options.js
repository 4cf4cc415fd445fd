// The GM's controls for fog and light, shown beside the fog tool.
import { signal } from "@preact/signals";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { Button, html, Segmented, Switch, setterOf } from "../../ui/index.js";
import { setRules } from "../rules/set-rules.js";
import { EyesMenu } from "./eyes.js";

export const covering = signal(false);
export const freehand = signal(false);

export function AmbientLight() {
  const lights = [
    { value: "bright", label: t("Bright"), icon: "sun" },
    { value: "dim", label: t("Dim") },
    { value: "dark", label: t("Dark"), icon: "moon" },
  ];
  return html`<${Segmented} label=${t("Ambient light")} value=${view.value.rules.ambient_light} options=${lights}
    onChange=${(/** @type {"bright" | "dim" | "dark"} */ light) => setRules({ ambient_light: light })} />`;
}

export function FogOptions() {
  const { fog } = view.value.rules;
  return html`<div class="stack tight">
    <${Switch} label=${t("Fog of war")} hint=${t("Players see only what their side's models see.")} checked=${fog}
      onChange=${(/** @type {boolean} */ on) => setRules({ fog: on })} />
    <${AmbientLight} />
    ${fog && html`<${Brush} />`}
    <${EyesMenu} />
  </div>`;
}

function Brush() {
  const modes = [
    { value: false, label: t("Reveal"), icon: "eye" },
    { value: true, label: t("Cover up"), icon: "eye-off" },
  ];
  const shapes = [
    { value: false, label: t("Rectangle") },
    { value: true, label: t("Freehand") },
  ];
  return html`<p class="hint">${t("Drag on the map to reveal or cover it by hand.")}</p>
    <${Segmented} label=${t("Fog brush")} value=${covering.value} options=${modes}
      onChange=${setterOf(covering)} />
    <${Segmented} label=${t("Shape")} value=${freehand.value} options=${shapes}
      onChange=${setterOf(freehand)} />
    <div class="row wrap fog-resets">
      <${Button} small onClick=${() => send({ type: "reset_fog" })}>${t("Clear my strokes")}<//>
      <${Button} small onClick=${() => send({ type: "reset_fog", forget: true })}>${t("Forget explored ground")}<//>
    </div>`;
}

// The shared screen's own settings. They change nothing at the table.
import { t } from "../../i18n.js";
import { preference } from "../../state.js";
import { Button, Dialog, html, IconButton, NumberField, openDialog, Select, Switch, setterOf } from "../../ui/index.js";
import { SoundSetting } from "../../ui/sounds.js";
import { following } from "./following.js";
import { liesFlat } from "./miniatures.js";
import { calibrate, isLocked, layFlat, pixelsPerCm, realSize } from "./real-size.js";

const BAR_PX = 300;

export const showInvitation = preference("screen-invitation", true);
/** The edge of the screen from which its panels are read. */
export const panelsFace = preference(
  "screen-panels",
  /** @type {"bottom" | "left" | "top" | "right" | "hidden"} */ ("bottom"),
);

const FACES = [
  { value: "bottom", label: t("Facing the bottom edge") },
  { value: "left", label: t("Facing the left edge") },
  { value: "top", label: t("Facing the top edge") },
  { value: "right", label: t("Facing the right edge") },
  { value: "hidden", label: t("No panels") },
];

/** Whatever is measured on the picture needs it to keep still. @param {boolean} on */
function setRealSize(on) {
  realSize.value = on;
  following.value = on ? "nothing" : "action";
}

/** @param {{close: () => void}} props */
function Settings({ close }) {
  const options = [
    { value: "action", label: t("Follow the action") },
    { value: "gm", label: t("Follow the GM's view") },
    { value: "map", label: t("Show the whole map") },
    { value: "nothing", label: t("Keep still") },
  ];
  const fullScreen =
    document.fullscreenEnabled &&
    html`<${Button} icon="screen" onClick=${() => document.documentElement.requestFullscreen().then(close)}>${t("Full screen")}<//>`;
  return html`<${Dialog} title=${t("Shared screen")} onClose=${close} actions=${fullScreen}>
    ${!liesFlat.value && html`<${Select} label=${t("Camera")} value=${following.value} options=${options} onChange=${setterOf(following)} />`}
    <${Select} label=${t("Panels on this screen")} value=${panelsFace.value} options=${FACES} onChange=${setterOf(panelsFace)} />
    <${Switch} label=${t("Show how to join")} checked=${showInvitation.value} onChange=${setterOf(showInvitation)} />
    <${SoundSetting} />
    <${Switch} label=${t("Real miniatures on a flat screen")} checked=${liesFlat.value} onChange=${layFlat}
      hint=${t("Only the ground, the fog and the reach, at real size. Open the padlock to move the map.")} />
    ${!liesFlat.value && html`<${Switch} label=${t("Real size")} checked=${realSize.value} onChange=${setRealSize} />`}
    ${
      (realSize.value || liesFlat.value) &&
      html`<div class="calibration-bar" style=${{ width: BAR_PX }} />
        <${NumberField} label=${t("Length of this bar")} hint=${t("Hold a ruler against the screen.")} unit="cm" min=${1} max=${200}
          value=${Math.round((BAR_PX / pixelsPerCm()) * 100) / 100} onInput=${(/** @type {number} */ cm) => calibrate(BAR_PX / cm)} />`
    }
  <//>`;
}

/** The cog, and under miniatures the padlock. They stay when the panels are hidden. */
export function ScreenButtons() {
  const open = () => openDialog((close) => html`<${Settings} close=${close} />`);
  return html`<div class="floating row screen-settings">
    <${IconButton} icon="settings" label=${t("Settings")} onClick=${open} />
    ${
      liesFlat.value &&
      html`<${IconButton} icon=${isLocked.value ? "lock" : "unlock"} label=${t("Lock the map in place")} pressed=${isLocked.value}
        onClick=${() => (isLocked.value = !isLocked.peek())} />`
    }
  </div>`;
}

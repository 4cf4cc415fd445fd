// The shared screen's own settings. They change nothing at the table.
import { t } from "../../i18n.js";
import { preference } from "../../state.js";
import { Button, Dialog, html, NumberField, openDialog, Select, Switch } from "../../ui/index.js";
import { following, pixelsPerCm, realSize } from "./following.js";

const BAR_PX = 300;

export const showInvitation = preference("screen-invitation", true);

/** Real miniatures do not move with the picture, so the picture must keep still. @param {boolean} on */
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
    <${Select} label=${t("Camera")} value=${following.value} options=${options} onChange=${(/** @type {any} */ mode) => (following.value = mode)} />
    <${Switch} label=${t("Show how to join")} checked=${showInvitation.value} onChange=${(/** @type {boolean} */ on) => (showInvitation.value = on)} />
    <${Switch} label=${t("Real size, for miniatures")} checked=${realSize.value} onChange=${setRealSize} />
    ${
      realSize.value &&
      html`<div class="calibration-bar" style=${{ width: BAR_PX }} />
        <${NumberField} label=${t("Length of this bar")} hint=${t("Hold a ruler against the screen.")} unit="cm" min=${1} max=${200}
          value=${Math.round((BAR_PX / pixelsPerCm.value) * 100) / 100} onInput=${(/** @type {number} */ cm) => (pixelsPerCm.value = BAR_PX / cm)} />`
    }
  <//>`;
}

export const openScreenSettings = () => openDialog((close) => html`<${Settings} close=${close} />`);

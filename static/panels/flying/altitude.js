/** A flyer's altitude: the stepper above the action bar, and its keys. */

import { computed } from "@preact/signals";
import { squareSize } from "../../board/bases.js";
import { formatLength, t } from "../../i18n.js";
import { controls, onTheWay, send, view } from "../../net/session.js";
import { selectedModel } from "../../state.js";
import { Button, html, IconButton } from "../../ui/index.js";

/** @import { Model } from "../../net/types.js" */

/** The selected model, or else the one whose turn it is, if it is this user's and can fly or is in the air. */
const flyer = computed(() => {
  const { models, active } = view.value;
  const model = [selectedModel.value, ...active.map((id) => models[id])].find((one) => one && controls(one.id));
  return model && !model.defeated && (model.altitude || (model.riding ?? model).fly) ? model : null;
});

/** Where it will be once the commands on their way are done, so that quick presses add up. @param {Model} model */
function comingAltitude(model) {
  const asked = onTheWay
    .peek()
    .flatMap(({ command }) => (command.type === "fly" && command.model === model.id ? command.altitude : []));
  return asked.at(-1) ?? model.altitude;
}

/** @param {number} squares */
export function riseBy(squares) {
  const model = flyer.peek();
  if (!model) return;
  const altitude = Math.max(0, comingAltitude(model) + squares * squareSize.peek());
  if (altitude !== comingAltitude(model)) send({ type: "fly", model: model.id, altitude });
}

export function AltitudeStrip() {
  const model = flyer.value;
  if (!model) return null;
  const why = model.altitude ? undefined : t("On the ground");
  return html`<section class="altitude-strip floating row" aria-label=${t("Altitude")}>
    <${IconButton} icon="descend" label=${t("Fly lower")} why=${why} onClick=${() => riseBy(-1)} />
    <output>${why ?? t("Altitude: {length}", { length: formatLength(model.altitude) })}</output>
    <${IconButton} icon="ascend" label=${t("Fly higher")} onClick=${() => riseBy(1)} />
    <${Button} small kind="quiet" why=${why} onClick=${() => riseBy(-Infinity)}>${t("Land")}<//>
  </section>`;
}

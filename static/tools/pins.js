// The GM's tool for pins: a tap on the ground adds one, a tap on a pin opens it, and a drag moves it.
import { carriedPin, openPin, pinAt } from "../board/pins.js";
import { addTool } from "../board/registry.js";
import { minus, plus, rounded } from "../board/shapes.js";
import { t } from "../i18n.js";
import { send } from "../net/session.js";
import { editPin } from "../panels/notes/pin-form.js";
import { html } from "../ui/index.js";

/** @type {import("../net/types.js").Pin | undefined} */
let pressed;

/** The pin stays where it was dropped until the server has answered, so that it does not flash back. */
async function putDown() {
  const pin = carriedPin.peek();
  if (pin) await send({ type: "set_pin", pin: pin.id, at: pin.at });
  if (carriedPin.peek() === pin) carriedPin.value = null;
}

addTool({
  id: "pins",
  label: t("Pins"),
  icon: "pin",
  key: "i",
  order: 37,
  roles: ["gm"],
  cursor: "crosshair",
  options: () => html`<p class="hint">${t("Tap the map to pin a note there. Drag a pin to move it.")}</p>`,
  down({ at, slop }) {
    pressed = pinAt(at, slop);
    return Boolean(pressed);
  },
  move({ at, start }) {
    openPin.value = null;
    if (pressed) carriedPin.value = { ...pressed, at: rounded(plus(pressed.at, minus(at, start))) };
  },
  up({ moved }) {
    if (moved) putDown();
    else [openPin.value, carriedPin.value] = [pressed?.id ?? null, null];
  },
  tap({ at }) {
    if (openPin.peek()) openPin.value = null;
    else editPin({ at: rounded(at) });
  },
  cancel() {
    const wasCarrying = Boolean(carriedPin.peek());
    [pressed, carriedPin.value] = [undefined, null];
    return wasCarrying;
  },
});

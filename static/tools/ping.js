// Pings: "look here". The GM's can also pull everybody's view to the spot.
import { signal } from "@preact/signals";
import { lookAt, visibleBox } from "../board/camera.js";
import { circle, INK, label, outlined } from "../board/paint.js";
import { addLayer, addTool } from "../board/registry.js";
import { clamp, rounded } from "../board/shapes.js";
import { followCamera, senderName, shareCamera } from "../board/talk/sharing.js";
import { t } from "../i18n.js";
import { isGm, onSignal, sendSignal, view } from "../net/session.js";
import { reducedMotion } from "../state.js";
import { announce, Button, html, Switch, setterOf, toast } from "../ui/index.js";

/** @import { Point } from "../net/types.js" */

const LASTS_MS = 2600;
const WAVE_MS = 850;
const EDGE_PX = 40;

const pings = signal(/** @type {{at: Point, name: string, began: number}[]} */ ([]));
const pulling = signal(false);

/** @param {Point} at @param {string} name */
function show(at, name) {
  const added = { at, name, began: performance.now() };
  pings.value = [...pings.peek().filter((other) => other.name !== name), added];
  setTimeout(() => (pings.value = pings.peek().filter((other) => other !== added)), LASTS_MS);
}

/** @param {Point} at */
export function ping(at, pull = false) {
  sendSignal({ kind: "ping", at: rounded(at), pull });
  show(at, senderName(view.peek().you));
}

onSignal("ping", ({ at, from, pull }) => {
  show(at, senderName(from));
  announce(t("{name} points at the map.", { name: senderName(from) }));
  if (pull) lookAt(at);
});
onSignal("camera", (shared) => shared.pull && followCamera(shared));

function PingOptions() {
  const pull = () => {
    shareCamera(true);
    toast(t("Everybody now sees your view."), { kind: "done" });
  };
  return html`<p class="hint">${t("Tap the map to point at it.")}</p>
    ${
      isGm &&
      html`<${Switch} label=${t("Pull everybody to the spot")} checked=${pulling.value} onChange=${setterOf(pulling)} />
        <${Button} icon="eye" onClick=${pull}>${t("Show everybody my view")}<//>`
    }`;
}

addTool({
  id: "ping",
  label: t("Ping"),
  icon: "ping",
  key: "p",
  order: 30,
  cursor: "crosshair",
  options: PingOptions,
  tap: ({ at, shift }) => ping(at, isGm && (shift || pulling.peek())),
});

addLayer({
  id: "pings",
  z: 390,
  draw(ctx, scene) {
    if (!pings.value.length) return;
    const [{ px }, bounds] = [scene, visibleBox()];
    for (const { at, name, began } of pings.value) {
      // One that is off the screen shows at the nearest edge.
      const spot = /** @type {Point} */ (
        at.map((value, i) => clamp(value, bounds[i] + EDGE_PX * px, bounds[i + 2] - EDGE_PX * px))
      );
      if (!reducedMotion.value) scene.animate();
      for (const lag of [0, 0.5]) {
        const share = ((reducedMotion.value ? 0.2 : (scene.now - began) / WAVE_MS) + lag) % 1;
        ctx.beginPath();
        circle(ctx, spot, (6 + 34 * share) * px);
        ctx.globalAlpha = 1 - share * share;
        outlined(ctx, scene, INK.charge, 3, String(spot) === String(at) ? [] : [4, 8]);
      }
      ctx.globalAlpha = 1;
      label(ctx, scene, name, spot, { dy: -30 });
    }
  },
});

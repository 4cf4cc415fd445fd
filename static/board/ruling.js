// The referee's word on the move in hand, in a bubble beside its ghost, with what can be done about it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatLength, formatList, t } from "../i18n.js";
import { isGm } from "../net/session.js";
import { compact, insets } from "../state.js";
import { secondTargets, toggleDisengage } from "../tools/aim.js";
import { addWaypoint, appeal, commit, dropPlan, isSettled, removeWaypoint, revise } from "../tools/plan.js";
import { announce, Button, classes, html, Icon, IconButton, RuleLink, Slot, TextField } from "../ui/index.js";
import { centreOf, houseRules, inCombat, modelById, radiusOf } from "./bases.js";
import { camera, toScreen, viewport } from "./camera.js";
import { awaitsWord, drag } from "./drag.js";
import { nameOf } from "./models/base.js";
import { picking } from "./pick.js";
import { boxOf, clamp } from "./shapes.js";

/** @import { Drag } from "./drag.js" */
/** @import { Model, Point, Ruling } from "../net/types.js" */

const MARGIN_PX = 8;
const CLEARANCE_PX = 44; // Room for the turning handle and a charge's label.
const FINGER_CLEARANCE_PX = 64;

/**
 * The bubble's top left corner: of the places round the ghost, the one that hides least of the path and stays off the
 * page's bars. Under a finger it is always above, since the hand covers the rest.
 * @type {(plan: Drag, model: Model, width: number, height: number) => Point}
 */
function placeFor(plan, model, width, height) {
  const [screen, edge] = [viewport.value, insets.value];
  const path = (plan.ruling?.path.length && !plan.group ? plan.ruling.path : [model.at, plan.to]).map((at) =>
    toScreen(centreOf(model, at)),
  );
  const [x, y] = path[path.length - 1];
  const underFinger = plan.touch && plan.phase === "held";
  const gap = radiusOf(model) * camera.value.scale + (underFinger ? FINGER_CLEARANCE_PX : CLEARANCE_PX);
  /** @type {Record<string, Point>} */
  const { above, below, right, left } = {
    above: [x - width / 2, y - gap - height],
    below: [x - width / 2, y + gap],
    right: [x + gap, y - height / 2],
    left: [x - gap - width, y - height / 2],
  };
  const side = compact.value ? 0 : edge.left;
  // It would sooner cover the header than lose its buttons off the bottom of the screen.
  const ceiling = underFinger ? 0 : Math.min(edge.top, screen.height - height - 2 * MARGIN_PX);
  const places = (
    underFinger ? [above] : compact.value ? [below, above, right, left] : [above, right, left, below]
  ).map(
    ([across, down]) =>
      /** @type {Point} */ ([
        clamp(across, side + MARGIN_PX, Math.max(side + MARGIN_PX, screen.width - edge.right - width - MARGIN_PX)),
        Math.max(ceiling + MARGIN_PX, Math.min(down, screen.height - edge.bottom - height - MARGIN_PX)),
      ]),
  );
  const [route, ghost] = [boxOf(path, 12), boxOf([[x, y]], gap - 10)];
  /** @type {(place: Point, box: number[]) => number} */
  const hidden = ([across, down], box) =>
    Math.max(0, Math.min(across + width, box[2]) - Math.max(across, box[0])) *
    Math.max(0, Math.min(down + height, box[3]) - Math.max(down, box[1]));
  /** @type {(place: Point) => number} */
  const harm = (place) => hidden(place, route) + 20 * hidden(place, ghost);
  return places.sort((a, b) => harm(a) - harm(b))[0];
}

/** @type {(plan: Drag, ruling: Ruling) => string} */
function titleOf({ command, targets }, ruling) {
  const names = targets.map(modelById).flatMap((target) => (target ? [nameOf(target)] : []));
  if (names.length) return t("Charge {targets}", { targets: formatList(names) });
  if (command?.type.startsWith("place")) return t("Free placement");
  if (command?.type === "disengage") return t("Disengage");
  return ruling.legal ? t("Move") : t("Refused");
}

/** @type {(ruling: Ruling) => string} */
function figuresOf({ cost, left, legal }) {
  if (!cost) return "";
  const figures = { cost: formatLength(cost), left: formatLength(left ?? 0) };
  return legal && left !== null ? t("{cost}, {left} left", figures) : figures.cost;
}

/** Keeps a figure on one line with its unit. @type {(text: string) => string} */
const unbroken = (text) => text.replace(/(\d) (?=\p{L})/gu, "$1\u00a0");

/** The GM's last word, with a reason if they care to give one. */
function Override() {
  const [because, setBecause] = useState("");
  /** @param {Event} event */
  const insist = (event) => {
    event.preventDefault();
    commit({ override: true, because });
  };
  return html`<form class="row grow" onSubmit=${insist}>
    <${TextField} label=${t("Reason (optional)")} hideLabel placeholder=${t("Reason (optional)")} maxlength="500" value=${because} onInput=${setBecause} />
    <${Button} type="submit" kind="primary" icon="gavel">${t("Override")}<//>
  </form>`;
}

/** @param {{plan: Drag, ruling: Ruling, model: Model}} props */
function Choices({ plan, ruling, model }) {
  const walking = plan.command?.type === "move" && !plan.targets.length;
  const threatened = model.engaged_with.length > 0 || ruling.notes.some((note) => note.code === "provokes");
  const mayDisengage = inCombat.value && houseRules.value.zones && (plan.disengage || (walking && threatened));
  const arguable = !ruling.legal && ruling.can_override && !picking.value;
  /** @type {(foe: Model) => void} */
  const chargeToo = (foe) =>
    revise({ phase: "planned", targets: [...plan.targets, foe.id], near: undefined, fixed: undefined });
  return html`
    ${secondTargets(plan)
      .slice(0, 2)
      .map(
        (foe) =>
          html`<${Button} small icon="plus" onClick=${() => chargeToo(foe)}>${t("Charge {name} too", { name: nameOf(foe) })}<//>`,
      )}
    ${mayDisengage && html`<${Button} small pressed=${Boolean(plan.disengage)} onClick=${toggleDisengage}>${t("Disengage instead")}<//>`}
    <div class="row">
      ${plan.legs.length > 0 && html`<${IconButton} icon="undo" label=${t("Remove the last waypoint")} onClick=${removeWaypoint} />`}
      ${walking && html`<${IconButton} icon="waypoint" label=${t("Add a waypoint")} onClick=${addWaypoint} />`}
      ${ruling.legal && html`<${Button} class="grow" kind="primary" icon="check" onClick=${() => commit()}>${t("Confirm")}<//>`}
      ${arguable && (isGm ? html`<${Override} />` : html`<${Button} class="grow" icon="gavel" onClick=${appeal}>${t("Appeal")}<//>`)}
    </div>`;
}

/** @param {{plan: Drag, ruling: Ruling, model: Model}} props */
function Bubble({ plan, ruling, model }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [asking, settled] = [awaitsWord(plan), isSettled(plan)];
  const spoken = [
    titleOf(plan, ruling),
    figuresOf(ruling),
    ...[...ruling.reasons, ...ruling.notes].map(({ text }) => text),
  ]
    .filter(Boolean)
    .join(". ");
  useLayoutEffect(() => {
    const bubble = element.current;
    if (!bubble) return;
    // It reports once as it starts, after layout, and again whenever a feature adds a line to the bubble.
    const observer = new ResizeObserver(() => {
      const [x, y] = placeFor(plan, model, bubble.offsetWidth, bubble.offsetHeight).map(Math.round);
      bubble.style.transform = `translate(${x}px, ${y}px)`;
    });
    observer.observe(bubble);
    return () => observer.disconnect();
  }, [ruling, plan.phase, plan.group && plan.to, camera.value, insets.value]);
  useLayoutEffect(() => void (asking && settled && announce(spoken)), [asking && settled && spoken]);

  const verdict = ruling.legal ? "legal" : "refused";
  const remark =
    (/** @type {string} */ kind) =>
    (/** @type {import("../net/types.js").Remark} */ { text, rule }) =>
      html`<li class=${kind}><span>${unbroken(text)}</span>${asking && html`<${RuleLink} rule=${rule} />`}</li>`;
  return html`<section ref=${element} class=${classes("ruling", verdict, plan.targets.length > 0 && "charge", asking && "asking")}
    data-verdict=${settled ? verdict : "pending"} aria-label=${t("Ruling")}>
    <header>
      <${Icon} name=${ruling.legal ? (plan.targets.length ? "sword" : "check") : "refused"} size=${18} />
      <strong>${titleOf(plan, ruling)}</strong>
      <span class="numeric">${figuresOf(ruling)}</span>
      ${asking && html`<${IconButton} small icon="close" label=${t("Cancel")} onClick=${dropPlan} />`}
    </header>
    <ul>${ruling.reasons.map(remark("reason"))}${ruling.notes.map(remark("note"))}</ul>
    <${Slot} name="ruling" drag=${plan} />
    ${asking && html`<${Choices} ...${{ plan, ruling, model }} />`}
  </section>`;
}

export function RulingBubble() {
  const plan = drag.value;
  const model = modelById(plan?.model);
  return plan?.ruling && model ? html`<${Bubble} plan=${plan} ruling=${plan.ruling} model=${model} />` : null;
}

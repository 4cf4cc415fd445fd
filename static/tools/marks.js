// Freehand marks and labels, and the eraser.
import { signal } from "@preact/signals";
import { addTool } from "../board/registry.js";
import { distance, rounded } from "../board/shapes.js";
import { draft, drawingAt, drawings, dropDraft, erase, finishDraft, ink, mayErase } from "../board/talk/drawings.js";
import { InkPicker } from "../board/talk/inks.js";
import { t } from "../i18n.js";
import { isGm } from "../net/session.js";
import { askText, Button, confirmDialog, html, Segmented, setterOf } from "../ui/index.js";

/** @import { Pointer } from "../board/registry.js" */

/** The server's limit. A longer stroke goes on as a new one. */
const MOST_POINTS = 400;

const mode = signal("pen");

/** @param {Pointer} pointer */
function extendStroke({ at, start, slop, touch }) {
  const points = draft.peek()?.points ?? [rounded(start)];
  if (distance(points[points.length - 1], at) < slop * (touch ? 0.25 : 0.6)) return;
  const isFull = points.length >= MOST_POINTS;
  if (isFull) finishDraft();
  draft.value = { kind: "stroke", colour: ink.peek(), points: [...(isFull ? points.slice(-1) : points), rounded(at)] };
}

/** @param {Pointer} pointer */
async function writeLabel({ at }) {
  const text = await askText({ title: t("Label"), label: t("Text"), maxLength: 120 });
  if (!text) return;
  draft.value = { kind: "label", colour: ink.peek(), points: [rounded(at)], text };
  finishDraft();
}

async function eraseAll() {
  const text = isGm ? t("Everybody's drawings will be gone for good.") : t("Your drawings will be gone for good.");
  const agreed = await confirmDialog({ title: t("Erase all"), text, submit: t("Erase"), danger: true });
  if (agreed) await erase(drawings.peek().filter(mayErase));
}

function MarkOptions() {
  const options = [
    { value: "pen", label: t("Pen") },
    { value: "label", label: t("Label") },
    { value: "eraser", label: t("Erase") },
  ];
  return html`<${Segmented} label=${t("Draw")} value=${mode.value} options=${options} onChange=${setterOf(mode)} />
    ${mode.value === "eraser" ? html`<p class="hint">${t("Tap a drawing to erase it.")}</p>` : html`<${InkPicker} />`}
    ${drawings.value.some(mayErase) && html`<${Button} small icon="trash" onClick=${eraseAll}>${t("Erase all")}<//>`}`;
}

addTool({
  id: "draw",
  label: t("Draw"),
  icon: "edit",
  key: "x",
  order: 35,
  cursor: "crosshair",
  options: MarkOptions,
  down() {
    dropDraft();
    return mode.peek() === "pen";
  },
  move: extendStroke,
  up: finishDraft,
  tap(pointer) {
    if (mode.peek() === "label") return void writeLabel(pointer);
    const unwanted = drawingAt(pointer.at, pointer.slop, drawings.peek().filter(mayErase));
    if (unwanted) erase([unwanted]);
  },
  cancel: dropDraft,
});

// The few words that the board shows beside the map: what it is waiting for, and what lies under the pointer.
import { computed } from "@preact/signals";
import { formatNumber, localName, t } from "../i18n.js";
import { view } from "../net/session.js";
import { insets } from "../state.js";
import { tappedModel } from "../tools/pick.js";
import { Button, html } from "../ui/index.js";
import { answerTo } from "./answers.js";
import { modelById, surface } from "./bases.js";
import { pointedAt } from "./input.js";
import { nameOf } from "./models/base.js";
import { finishPick, picking } from "./pick.js";
import { PlacingNotice } from "./placing-notice.js";
import { freePlacement, showCoordinates } from "./preferences.js";
import { isInside } from "./shapes.js";
import { PIECES } from "./terrain/furniture-names.js";
import { covers, regionsOf } from "./terrain/regions.js";

export function ModeNotice() {
  const [pick, tapped] = [picking.value, modelById(tappedModel.value)];
  if (pick) {
    return html`<div class="floating row board-notice">
      <p role="status">${pick.hint}</p>
      ${tapped && html`<${Button} small kind="primary" icon="check" onClick=${() => finishPick(tapped.id)}>${nameOf(tapped)}<//>`}
      <${Button} small onClick=${() => finishPick(null)}>${t("Cancel")}<//>
    </div>`;
  }
  return freePlacement.value ? html`<${PlacingNotice} />` : null;
}

const terrain = computed(() => view.value.map.terrain);
const kinds = answerTo(
  () => (terrain.value.length ? { type: "terrain_kinds" } : null),
  () => view.value.rules.terrain_kinds,
);

/** Scenery does nothing, and so goes unnamed. @param {string} kind */
function nameOfKind(kind) {
  const known = kinds.value?.find(({ id }) => id === kind);
  return known && known.group !== "scenery" && localName(known.label);
}

const underPointer = computed(() => {
  const at = pointedAt.value;
  if (!at) return "";
  const names = regionsOf(terrain.value)
    .filter((region) => covers(region, at))
    .map(({ kind, level }) => (kind === "level" ? t("Level {level}", { level }) : nameOfKind(kind)));
  const pieces = terrain.value.flatMap(({ piece, points, kind }) =>
    piece && isInside(at, points) ? [PIECES[piece].label, nameOfKind(kind)] : [],
  );
  const coordinates = showCoordinates.value ? surface.value.placeOf(at, view.value.unit.per) : [];
  const place = coordinates.map((value) => formatNumber(value)).join("; ");
  return [place, ...new Set([...pieces, ...names])].filter(Boolean).join(" · ");
});

export function GroundNotice() {
  const { right, bottom } = insets.value;
  return underPointer.value
    ? html`<p class="board-ground" style=${{ right: right + 8, bottom: bottom + 8 }}>${underPointer.value}</p>`
    : null;
}

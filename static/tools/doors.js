// Opening and closing doors.
import { computed } from "@preact/signals";
import { centreOf, radiusOf, squareSize } from "../board/bases.js";
import { camera } from "../board/camera.js";
import { held } from "../board/drag.js";
import { pointedAt } from "../board/input.js";
import { INK, label, outlined, trace } from "../board/paint.js";
import { addLayer, onlyWatching } from "../board/registry.js";
import { along, distanceToLine } from "../board/shapes.js";
import { t } from "../i18n.js";
import { controls, send, view } from "../net/session.js";
import { activeTool, hovered, selectedModel } from "../state.js";

/** @import { Model, Point, Wall } from "../net/types.js" */

const HIT_PX = 9;
const NEARBY_SQUARES = 2;

const walls = computed(() => view.value.map.walls);
const doors = computed(() => walls.value.filter((wall) => wall.kind === "door"));

/** The doors within `reach` of a point, nearest first. @type {(point: Point, reach: number) => Wall[]} */
function doorsNear(point, reach) {
  const gaps = doors.value.map((door) => ({ door, gap: distanceToLine(point, door.points) }));
  return gaps
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap)
    .map(({ door }) => door);
}

/** @type {(point: Point, slop?: number) => Wall | undefined} */
export const doorAt = (point, slop = 0) => doorsNear(point, Math.max(slop, HIT_PX / camera.peek().scale))[0];

/** The doors that a model might be meant to work; whether it can is the referee's to say. @param {Model} model */
export const doorsBy = (model) => doorsNear(centreOf(model), radiusOf(model) + NEARBY_SQUARES * squareSize.peek());

/** The selected model works it if it is near. Else the server takes a player's nearest, or the GM's own hand. @param {Wall} door */
export function toggleDoor(door) {
  const selected = selectedModel.peek();
  const model = selected && controls(selected.id) && doorsBy(selected).includes(door) ? selected.id : undefined;
  send({ type: "door", door: door.id, open: !door.open, model });
}

const pointedDoor = computed(() => {
  const idle = !onlyWatching && activeTool.value === "move" && !held.value && !hovered.value;
  return idle && pointedAt.value ? doorAt(pointedAt.value) : undefined;
});

addLayer({
  id: "pointed-door",
  z: 310,
  draw(ctx, scene) {
    const door = pointedDoor.value;
    if (!door) return;
    trace(ctx, door.points);
    outlined(ctx, scene, INK.light, 2);
    label(ctx, scene, door.open ? t("Close the door") : t("Open the door"), along(door.points, 0.5), { dy: -24 });
  },
});

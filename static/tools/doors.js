// Opening and closing doors.
import { computed } from "@preact/signals";
import { camera } from "../board/camera.js";
import { held } from "../board/drag.js";
import { pointedAt } from "../board/input.js";
import { INK, label, outlined, trace } from "../board/paint.js";
import { addLayer, onlyWatching } from "../board/registry.js";
import { along, distanceToLine } from "../board/shapes.js";
import { t } from "../i18n.js";
import { controls, send, view } from "../net/session.js";
import { activeTool, hovered, selectedModel } from "../state.js";

/** @import { Point, Wall } from "../net/types.js" */

const HIT_PX = 9;

const walls = computed(() => view.value.map.walls);
const doors = computed(() => walls.value.filter((wall) => wall.kind === "door"));

/** The nearest door within `reach` of a point. @type {(point: Point, reach: number) => Wall | undefined} */
export function doorNear(point, reach) {
  const gaps = new Map(doors.value.map((door) => [door, distanceToLine(point, door.points)]));
  return [...gaps].filter(([, gap]) => gap <= reach).sort((a, b) => a[1] - b[1])[0]?.[0];
}

/** @type {(point: Point, slop?: number) => Wall | undefined} */
export const doorAt = (point, slop = 0) => doorNear(point, Math.max(slop, HIT_PX / camera.peek().scale));

/** The selected model works it. With none, the server takes a player's nearest, or the GM's own hand. @param {Wall} door */
export function toggleDoor(door) {
  const selected = selectedModel.peek()?.id;
  send({ type: "door", door: door.id, open: !door.open, model: selected && controls(selected) ? selected : undefined });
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

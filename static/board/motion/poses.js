// How a model that takes part in an action stands and looks at each moment. It touches no page, so Node can test it.
import { along, bearing, clamp, distance, towards } from "../shapes.js";
import { endOf, movingIn } from "./timeline.js";

/** @import { Model, Point } from "../../net/types.js" */
/** @import { Actor, Span } from "./timeline.js" */
/**
 * @typedef {object} Pose
 * @property {Model} model As it looks now.
 * @property {Point} centre
 * @property {number} facing
 * @property {number} [opacity]
 * @property {number} [upright] 1 while the base lies flat, and 0 as it tips over its edge.
 */

/** In widths of the base. */
const [LUNGE, SHAKE] = [0.45, 0.09];
const FADE_MS = 120;

/** How far a cue has got: 0 until it starts, and 1 from its end on. @type {(span: Span, time: number) => number} */
export const progressOf = ({ start, end }, time) => clamp((time - start) / (end - start), 0, 1);

/** Each wound takes its share off the bar as it lands. @type {(actor: Actor, was: Model, time: number) => Model} */
function midway({ cues, after }, was, time) {
  const model = { ...was };
  for (const cue of cues.filter(({ start }) => start <= time)) {
    if (cue.kind === "walk") model.engaged_with = [];
    if (cue.kind !== "word" || !cue.amount) continue;
    if (after?.hp === was.hp && after?.health === was.health) continue; // Its mount took the blow, or its temporary hit points.
    if (typeof model.hp === "number") model.hp += cue.says === "heal" ? cue.amount : -cue.amount;
    if (cue.says === "damage") model.health = "hurt";
  }
  return model;
}

/** @type {(actor: Actor, time: number, centreOf: (model: Model) => Point) => Pose} */
export function poseAt(actor, time, centreOf) {
  const { before, after, cues, settles } = actor;
  const latest = /** @type {Model} */ (after ?? before);
  const was = before ?? { ...latest, defeated: latest.defeated && !cues.some(({ kind }) => kind === "fall") };
  const model = after && time >= settles ? after : midway(actor, was, time);
  const pose = { model, centre: centreOf(latest), facing: model.facing, opacity: 1, upright: 1 };

  const walks = cues.filter((cue) => cue.kind === "walk");
  const walk = walks.findLast(({ start }) => start <= time) ?? walks[0];
  if (walk) {
    const progress = progressOf(walk, time);
    // A walk gathers speed, and a push has it from the start.
    const share = walk.forced ? progress * (2 - progress) : progress * progress * (3 - 2 * progress);
    const isOver = progress === 1 && walk === walks.at(-1);
    if (!isOver || !after) pose.centre = along(walk.path, share);
    if (progress > 0) pose.facing = walk.forced ? model.facing : latest.facing;
    if (progress > 0 && progress < 0.85 && !walk.forced)
      pose.facing = bearing(pose.centre, along(walk.path, share + 0.02));
    if (!before) pose.opacity = clamp((time - walks[0].start) / FADE_MS, 0, 1);
  }
  if (!after) pose.opacity *= clamp((endOf(movingIn(cues)) - time) / FADE_MS, 0, 1);

  for (const cue of cues) {
    const progress = progressOf(cue, time);
    if (progress === 0 || progress === 1) continue;
    if (cue.kind === "lunge" && cue.towards) {
      const reach = Math.min(LUNGE * model.width, distance(cue.at, cue.towards) / 2);
      pose.facing = bearing(cue.at, cue.towards);
      pose.centre = towards(pose.centre, pose.facing, reach * Math.sin(Math.PI * progress) ** 2);
    }
    if (cue.kind === "flinch")
      pose.centre = towards(pose.centre, 0, SHAKE * model.width * (1 - progress) * Math.sin(4 * Math.PI * progress));
    if (cue.kind === "fall") pose.upright = Math.abs(Math.cos(Math.PI * progress));
  }
  return pose;
}

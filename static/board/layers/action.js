// The action that is playing: the models that take part in it, and what flies, spreads and rises among them. All else
// keeps still on other canvases, so a frame costs by the size of the action and not by that of the table.
import { centreOf, modelById } from "../bases.js";
import { drawFigures, place } from "../models/figures.js";
import { drawBlast, drawCast, drawShot, drawWord, WORD_ROOM_PX } from "../motion/effects.js";
import { pointsOf } from "../motion/outline.js";
import { actors, elapsed, playing } from "../motion/playing.js";
import { poseAt, progressOf } from "../motion/poses.js";
import { addLayer } from "../registry.js";
import { cornersRound } from "../shapes.js";

/** One who acts, and three targets. */
const FEW_ACTORS = 4;

addLayer({
  id: "action",
  z: 320,
  extent() {
    const { cues } = playing.value;
    const widths = [...actors.value.values()].map(({ before, after }) => (after ?? before)?.width ?? 0);
    return cornersRound(cues.flatMap(pointsOf), Math.max(0, ...widths));
  },
  margin: WORD_ROOM_PX,
  draw(ctx, scene) {
    const [timeline, time] = [playing.value, elapsed(scene.now)];
    scene.animate();
    const placed = new Map([...actors.value].map(([id, actor]) => [id, place(poseAt(actor, time, centreOf), scene)]));
    /** @param {string[]} kinds */
    const drawCues = (...kinds) => {
      for (const cue of timeline.cues) {
        if (!kinds.includes(cue.kind) || time < cue.start || time >= cue.end) continue;
        const progress = progressOf(cue, time);
        ctx.save();
        ctx.beginPath();
        if (cue.kind === "blast") drawBlast(ctx, scene, cue, progress);
        if (cue.kind === "cast") drawCast(ctx, scene, cue, progress, placed.get(cue.model)?.radius ?? 0);
        if (cue.kind === "arrow" || cue.kind === "bolt") drawShot(ctx, scene, cue, progress);
        if (cue.kind === "word") drawWord(ctx, scene, cue, progress, timeline.actors.size > FEW_ACTORS);
        ctx.restore();
      }
    };
    drawCues("blast", "cast");
    drawFigures(ctx, scene, [...placed.values()], (id) => {
      const bystander = modelById(id);
      return bystander && place({ model: bystander, centre: centreOf(bystander), facing: 0 }, scene);
    });
    drawCues("arrow", "bolt");
    drawCues("word");
  },
});

/** Small pictures of tables, painted by the board's own layers. */

import { useEffect, useRef, useState } from "preact/hooks";
import "../../board/layers/exits.js";
import "../../board/layers/ground.js";
import "../../board/layers/terrain.js";
import "../../board/layers/walls.js";
import { centreOf } from "../../board/bases.js";
import { drawBase } from "../../board/models/base.js";
import { paintLayers } from "../../board/painter.js";
import { addLayer } from "../../board/registry.js";
import { picture } from "../../board/sprites.js";
import { view } from "../../net/view.js";
import { html, Icon } from "../../ui/index.js";

/** @import { View } from "../../net/types.js" */

addLayer({
  id: "bases",
  z: 200,
  draw(ctx, scene) {
    for (const model of Object.values(scene.view.models).filter(({ hidden }) => !hidden)) {
      ctx.save();
      drawBase(ctx, scene, model, centreOf(model), model.facing);
      ctx.restore();
    }
  },
});

/** Paints as much of the map as fills the canvas. @param {HTMLCanvasElement} canvas @param {View} shown */
function paint(canvas, shown) {
  const { width, height } = shown.map;
  const scale = Math.max(canvas.clientWidth / width, canvas.clientHeight / height);
  const [dx, dy] = [(width - canvas.clientWidth / scale) / 2, (height - canvas.clientHeight / scale) / 2];
  view.value = { ...shown, seats: [] }; // The layers read the page's view, and the lobby has none of its own.
  paintLayers(
    canvas,
    { bounds: [dx, dy, width - dx, height - dy], scale, density: devicePixelRatio },
    ({ id }) => id !== "terrain-captions",
    () => {},
  );
}

/** Pictures are made one after another, so that a long list neither floods the server nor freezes the page. */
let queue = Promise.resolve();

/** Shows the icon until it is in sight and `load` has given its view. @param {{load?: () => Promise<View>, icon?: string}} props */
export function Thumbnail({ load, icon = "map" }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [shown, setShown] = useState(/** @type {View | null} */ (null));
  useEffect(() => {
    if (!load || !canvas.current) return;
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some((sighting) => sighting.isIntersecting)) return;
      observer.disconnect();
      queue = queue.then(load).then(setShown, () => setShown(null));
    });
    observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [Boolean(load)]);
  const backdrop = shown?.map.picture?.hash && picture(shown.map.picture.hash);
  useEffect(() => {
    if (shown && canvas.current?.clientWidth) paint(canvas.current, shown);
  }, [shown, backdrop]);
  return html`<div class="thumbnail" aria-hidden="true"><${Icon} name=${icon} size=${28} /><canvas ref=${canvas}></canvas></div>`;
}

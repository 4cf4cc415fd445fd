/** The unsaved changes to a model's sheet, and to that of the mount under it. */

import { useState } from "preact/hooks";
import { send } from "../../net/session.js";

/** @import { Json, Model } from "../../net/types.js" */

/** Only what was changed is sent, so that a wound taken meanwhile is not overwritten. @param {Model} model */
export function useEdits(model) {
  const [wantsMount, pickMount] = useState(false);
  const [edits, setEdits] = useState(/** @type {{rider: Json, mount: Json}} */ ({ rider: {}, mount: {} }));
  const mount = wantsMount && Boolean(model.mount);
  const whose = mount ? "mount" : "rider";
  const store = async (/** @type {Json} */ fields, ofMount = false) =>
    !Object.keys(fields).length || (await send({ type: "edit_model", model: model.id, mount: ofMount, fields }))?.legal;
  return {
    mount,
    pickMount,
    now: /** @type {Partial<Model>} */ ({ ...(mount ? model.mount : model), ...edits[whose] }),
    change: (/** @type {Json} */ fields) => setEdits((old) => ({ ...old, [whose]: { ...old[whose], ...fields } })),
    save: async () => (await store(edits.mount, true)) && (await store(edits.rider)),
  };
}

/** The unsaved changes to a model's sheet, and to that of the mount under it. */

import { useState } from "preact/hooks";
import { send } from "../../net/session.js";

/** @import { Json, Model } from "../../net/types.js" */
/** @typedef {typeof import("../../ui/toast.js").showError} OnError */

/** Only what was changed is sent, so that a wound taken meanwhile is not overwritten. @param {Model} model */
export function useEdits(model) {
  const [wantsMount, pickMount] = useState(false);
  const [edits, setEdits] = useState(/** @type {{rider: Json, mount: Json}} */ ({ rider: {}, mount: {} }));
  const mount = wantsMount && Boolean(model.mount);
  const whose = mount ? "mount" : "rider";
  /** @type {(fields: Json, mount: boolean, onError?: OnError) => Promise<boolean | undefined>} */
  const store = async (fields, mount, onError) =>
    !Object.keys(fields).length ||
    (await send({ type: "edit_sheet", model: model.id, mount, fields }, { onError }))?.legal;
  return {
    mount,
    pickMount,
    now: /** @type {Partial<Model>} */ ({ ...(mount ? model.mount : model), ...edits[whose] }),
    change: (/** @type {Json} */ fields) => setEdits((old) => ({ ...old, [whose]: { ...old[whose], ...fields } })),
    /** @param {OnError} [onError] */
    save: async (onError) => (await store(edits.mount, true, onError)) && (await store(edits.rider, false, onError)),
  };
}

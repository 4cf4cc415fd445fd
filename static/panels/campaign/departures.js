/** Whoever stays behind when their characters leave the scene is offered to follow them. */

import { formatList, t } from "../../i18n.js";
import { toast } from "../../ui/index.js";
import { goTo, isHere, scenes, titleOf } from "./state.js";

export function watchDepartures() {
  // A traveller is in no scene for a moment, so everybody who was here is remembered until they turn up elsewhere.
  const wereHere = new Set();
  scenes.subscribe((now) => {
    const here = now.find(isHere);
    for (const { id } of here?.characters ?? []) wereHere.add(id);
    for (const scene of here ? now.filter((other) => other !== here) : []) {
      const arrived = scene.characters.filter(({ id }) => wereHere.delete(id)).map(({ name }) => name);
      if (!arrived.length) continue;
      const action = { label: t("Follow"), run: () => goTo(scene.table) };
      toast(t("Now in “{scene}”: {names}", { scene: titleOf(scene), names: formatList(arrived) }), { action });
    }
  });
}

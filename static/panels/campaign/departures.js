/** When characters leave the scene, whoever led them out goes along. Those who stay behind are offered to follow. */

import { effect } from "@preact/signals";
import { formatList, t } from "../../i18n.js";
import { isGm, lastRuling, view } from "../../net/session.js";
import { toast } from "../../ui/index.js";
import { goTo, isHere, scenes, titleOf } from "./state.js";

export function offerToFollow() {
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

/** The GM is needed where characters remain, and a player where another of theirs is in a fight. */
function isNeededHere() {
  const remain = scenes.peek().find(isHere)?.characters.length;
  return remain && (isGm || view.peek().combat);
}

export function followThroughExits() {
  effect(() => {
    const { command, ruling, sent } = lastRuling.value ?? {};
    if (!(sent && ruling?.legal && command?.type === "take_exit")) return;
    const goal = scenes.value.find(({ characters }) => characters.some(({ id }) => id === command.model));
    if (!goal || isHere(goal)) return;
    lastRuling.value = null;
    if (!isNeededHere()) goTo(goal.table);
  });
}

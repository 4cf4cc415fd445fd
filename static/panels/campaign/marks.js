/** What is going on in a scene, in short. */

import { formatList, t } from "../../i18n.js";
import { html, Icon } from "../../ui/index.js";
import { callsFrom } from "./calls.js";
import { isOnScreen } from "./state.js";

/** @import { SceneView } from "../../net/types.js" */

/** @param {SceneView} scene */
function marksOf(scene) {
  const { characters, round, damaged } = scene;
  const names = formatList(characters.map(({ name }) => name));
  return [
    ...callsFrom(scene).map((call) => ({ ...call, isCall: true })),
    damaged && { icon: "warning", text: t("Damaged") },
    characters.length > 0 && { icon: "user", text: names, short: characters.length },
    round && { icon: "sword", text: t("Round {round}", { round }) },
    isOnScreen(scene) && { icon: "screen", text: t("On the shared screen") },
  ].flatMap((mark) => (mark ? [{ short: undefined, isCall: false, ...mark }] : []));
}

/** @param {SceneView} scene */
export const summaryOf = (scene) =>
  marksOf(scene)
    .map(({ text }) => text)
    .join(" · ");

/** Icons, with their words only if `spelt`. @param {{scene: SceneView, spelt?: boolean}} props */
export function Marks({ scene, spelt }) {
  return marksOf(scene).map(
    ({
      icon,
      text,
      short,
      isCall,
    }) => html`<span class=${isCall ? "badge accent" : "scene-mark"} data-mark=${icon} aria-hidden=${!spelt}>
      <${Icon} name=${icon} size=${14} />${spelt ? text : short}
    </span>`,
  );
}

/** The editor's fields for stairs and exits. */

import { t } from "../../i18n.js";
import { turnStep } from "../../tools/editor/finding.js";
import { exitKind } from "../../tools/editor/state.js";
import { Button, html, IconButton, Menu, MenuItem, Segmented, Switch, setterOf } from "../../ui/index.js";
import { openAddScene } from "../campaign/add-scene.js";
import { beginLinking } from "../campaign/linking.js";
import { addressOf, farEndOf, isHere, scenes, titleOf } from "../campaign/state.js";
import { changing } from "./fields.js";

/** @import { ExitView, Json } from "../../net/types.js" */

const KINDS = [
  { value: "down", label: t("Downstairs") },
  { value: "up", label: t("Upstairs") },
  { value: "way", label: t("Way out") },
];

export const ExitOptions = () =>
  html`<${Segmented} label=${t("Kind of exit")} value=${exitKind.value} options=${KINDS} onChange=${setterOf(exitKind)} />
    <p class="hint">${t("Click to place it, or drag the way that it leads. Then link it to another scene.")}</p>`;

/** @param {{exit: ExitView}} props */
function Destination({ exit }) {
  const [goal, others] = [farEndOf(exit.id), scenes.value.filter((scene) => !isHere(scene) && !scene.damaged)];
  if (!others.length && !goal) {
    return html`<p class="hint">${t("There is no other scene for it to lead to yet.")}</p>
      <${Button} small icon="plus" onClick=${() => void openAddScene()}>${t("Add a scene")}<//>`;
  }
  const text = goal ? t("Leads to “{scene}”", { scene: titleOf(goal) }) : t("Link to a scene…");
  return html`<div class="row exit-goal">
    <${Menu} class="grow" kind=${goal ? undefined : "primary"} icon="link" label=${t("Scenes")} text=${text}>
      ${others.map((scene) => html`<${MenuItem} onClick=${() => beginLinking(exit, scene.table)}>${titleOf(scene)}<//>`)}
    <//>
    ${goal && html`<${IconButton} icon="forward" label=${t("Open the scene")} href=${addressOf(goal.table)} />`}
  </div>`;
}

/** @param {{exits: ExitView[], onChange: (fields: Json) => unknown}} props */
export function ExitFields({ exits, onChange }) {
  const [first] = exits;
  return html`${exits.length === 1 && html`<${Destination} exit=${first} />`}
    <${Segmented} label=${t("Kind of exit")} value=${first.kind} options=${KINDS} onChange=${changing(onChange, "kind")} />
    <${Switch} label=${t("Locked")} checked=${exits.every(({ locked }) => locked)} onChange=${changing(onChange, "locked")} />
    <${Switch} label=${t("Hide from the players")} checked=${exits.every(({ hidden }) => hidden)} onChange=${changing(onChange, "hidden")} />
    <${Button} small icon="redo" onClick=${() => onChange({ facing: (first.facing - turnStep()) % 360 })}>${t("Turn right")}<//>`;
}

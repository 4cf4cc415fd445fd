/** Switching scenes: the GM's row of tabs, and the button beside the title where there is no room for it. */

import { useLayoutEffect } from "preact/hooks";
import { formatList, t } from "../../i18n.js";
import { compact } from "../../state.js";
import { Badge, html, IconButton, Menu, MenuItem, useSideScroller } from "../../ui/index.js";
import { openAddScene } from "./add-scene.js";
import { callsFrom } from "./calls.js";
import { Marks, summaryOf } from "./marks.js";
import { openScenes } from "./scene-list.js";
import { addressOf, campaign, goTo, isHere, scenes, titleOf } from "./state.js";

/** @import { SceneView } from "../../net/types.js" */

export function SceneTabs() {
  const row = useSideScroller();
  const isShown = campaign.value && !compact.value;
  useLayoutEffect(
    () => row.current?.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" }),
    [isShown],
  );
  if (!isShown) return null;
  return html`<div class="scene-bar"><nav class="scene-tabs floating" aria-label=${t("Scenes")}>
    <${IconButton} small ...${switchLook()} label=${t("All scenes")} onClick=${() => void openScenes()} />
    <div ref=${row} class="scene-tab-row side-scroller">${scenes.value.map((scene) => html`<${Tab} key=${scene.table} scene=${scene} />`)}</div>
    <${IconButton} small icon="plus" label=${t("Add a scene")} onClick=${() => void openAddScene()} />
  </nav></div>`;
}

/** The open scene's tab, and a damaged one's, lead to the list, where more can be done with them. @param {{scene: SceneView}} props */
function Tab({ scene }) {
  const opens = !isHere(scene) && !scene.damaged;
  const summary = summaryOf(scene) || undefined;
  return html`<${opens ? "a" : "button"} class="scene-tab" href=${opens ? addressOf(scene.table) : undefined}
    onClick=${opens ? undefined : openScenes} aria-current=${isHere(scene) ? "page" : undefined}
    aria-description=${summary} data-tip=${summary}>
    <span class="truncate">${titleOf(scene)}</span><${Marks} scene=${scene} />
  <//>`;
}

/** The look of a button that stands for all the scenes, and so shows when any of them calls. */
function switchLook() {
  const [call] = scenes.value.flatMap(callsFrom);
  return { icon: "scenes", kind: call ? "primary" : undefined, "aria-description": call?.text };
}

export function GmSwitch() {
  if (!campaign.value || !compact.value) return null;
  return html`<${IconButton} ...${switchLook()} label=${t("All scenes")} onClick=${() => void openScenes()} />`;
}

/** For a player whose characters are in several scenes. */
export function PlayerSwitch() {
  if (scenes.value.length < 2) return null;
  return html`<${Menu} ...${switchLook()} label=${t("Scenes")}>
    ${scenes.value.map(
      (scene) => html`<${MenuItem} checked=${isHere(scene)} onClick=${() => isHere(scene) || goTo(scene.table)}>
        ${titleOf(scene)}<span class="hint">${formatList(scene.characters.map(({ name }) => name))}</span>
        ${callsFrom(scene).map(({ text }) => html`<${Badge} tone="accent">${text}<//>`)}
      <//>`,
    )}
  <//>`;
}

/** Opens the next or the previous scene. @param {1 | -1} way */
export function turnScene(way) {
  const sound = scenes.peek().filter((scene) => !scene.damaged);
  if (sound.length > 1) goTo(sound[(sound.findIndex(isHere) + way + sound.length) % sound.length].table);
}

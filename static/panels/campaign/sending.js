/** The GM sends characters, or any other models, to a scene. */

import { useState } from "preact/hooks";
import { pickPoint } from "../../board/pick.js";
import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { randomId } from "../../net/session.js";
import { takeTask } from "../../net/task.js";
import { Button, Dialog, html, openDialog, Select, Switch, togglerOf } from "../../ui/index.js";
import { campaignPath, goTo, isHere, scenes, titleOf } from "./state.js";

/** @import { Point } from "../../net/types.js" */
/** @typedef {{models: string[], table: string, source?: string, at?: Point, id?: string}} Journey */

/** @param {Journey} journey */
const travel = (journey) => api.post(campaignPath("/travel"), journey);

/** Asks for the spot on the board of the scene where they arrive. @param {Journey} journey */
async function travelToSpot(journey) {
  if (journey.table !== boot.table) return goTo(journey.table, { arrive: JSON.stringify(journey) });
  const at = await pickPoint(t("Choose where they arrive."));
  if (at) await travel({ ...journey, at });
}

/** Goes on with a journey that was begun in another scene. */
export async function resumeSending() {
  const task = takeTask("arrive");
  if (task) await travelToSpot({ ...JSON.parse(task.arrive), table: boot.table });
}

/**
 * Without `models` of this scene, the GM chooses among all the characters of the campaign.
 * @param {{table?: string, models?: {id: string, name: string}[]}} [wanted]
 */
export function openSending({ table: wanted, models } = {}) {
  const all = scenes.peek().filter((scene) => !scene.damaged);
  const goals = models ? all.filter((scene) => !isHere(scene)) : all;
  const here = all.find(isHere);
  const cast = models
    ? models.map(({ id, name }) => ({ id, name, scene: here }))
    : all.flatMap((scene) => scene.characters.map(({ id, name }) => ({ id, name, scene })));
  // From an empty scene the GM most likely fetches everybody; from a peopled one, sends those who are there.
  const present = cast.filter(({ scene }) => scene === here);
  const usual = present.length ? (all[all.findIndex(isHere) + 1] ?? goals.find((scene) => !isHere(scene))) : here;
  return openDialog((close) => {
    const [table, setTable] = useState(wanted ?? (usual ?? goals[0])?.table);
    const [chosen, setChosen] = useState((present.length && table !== boot.table ? present : cast).map(({ id }) => id));
    const away = cast.filter(({ scene }) => scene?.table !== table);
    const going = away.map(({ id }) => id).filter((id) => chosen.includes(id));
    const journey = { models: going, table, source: models && boot.table, id: randomId() };
    const go = async () => {
      await travel(journey);
      close();
      if (table !== boot.table && !models) goTo(table);
    };
    const pick = () => {
      close();
      return travelToSpot(journey);
    };

    const why = going.length ? undefined : t("Choose somebody first.");
    const actions = html`<${Button} icon="target" why=${why} onClick=${pick}>${t("Choose the spot")}<//>
      <${Button} kind="primary" why=${why} onClick=${go}>${t("Send them")}<//>`;
    return html`<${Dialog} title=${t("Send to a scene")} onClose=${close} actions=${actions}>
      <${Select} label=${t("Scene")} value=${table} onChange=${setTable}
        hint=${t("They keep their wounds, resources and mounts, and their players' screens follow.")}
        options=${goals.map((scene) => ({ value: scene.table, label: titleOf(scene) }))} />
      ${away.map(
        ({ id, name, scene }) =>
          html`<${Switch} key=${id} label=${name} hint=${scene && titleOf(scene)} checked=${chosen.includes(id)} onChange=${togglerOf(chosen, id, setChosen)} />`,
      )}
      ${!away.length && html`<p class="notice">${t("No character is in any other scene.")}</p>`}
    <//>`;
  });
}

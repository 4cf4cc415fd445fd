/** A table without a GM: taking a side, the end of the fight, and playing it again. */

import { useEffect, useState } from "preact/hooks";
import { allModels, modelsOf } from "../../board/bases.js";
import { formatList, t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { isGm, send, view } from "../../net/session.js";
import { selection } from "../../state.js";
import { announce, Button, confirmDialog, html, Icon, IconButton, MenuItem } from "../../ui/index.js";
import { show } from "../fight/turns.js";
import { playerOf, sideName } from "../models/describe.js";

/** @import { Model } from "../../net/types.js" */

const playAgain = () => api.post(tablePath("/again"));

/** @param {string} side */
async function take(side) {
  await send({ type: "take_side", side });
  const [first] = modelsOf(view.value.you.models);
  if (first) show(first);
}

/** Greets a friend who has joined. */
export function ChooseSide() {
  const [watching, setWatching] = useState(false);
  const { solo, you, description, combat } = view.value;
  if (!solo || !combat || watching || you.models.length) return null;
  return html`<section class="claim floating stack" aria-labelledby="side-title">
    <div class="row">
      <h2 id="side-title" class="grow">${t("Choose your side")}</h2>
      <${IconButton} icon="close" label=${t("Just watch")} onClick=${() => setWatching(true)} />
    </div>
    ${description && html`<p class="muted">${description}</p>`}
    <div class="claim-choices">${solo.sides.map((side) => html`<${Side} key=${side} side=${side} />`)}</div>
  </section>`;
}

/** @param {{side: string}} props */
function Side({ side }) {
  const members = allModels.value.filter((model) => model.side === side);
  const names = formatList([...new Set(members.flatMap((model) => playerOf(model)?.name ?? []))]);
  const how = names ? t("Together with {names}", { names }) : members.length > 0 && t("In the computer's place");
  return html`<${Button} class="side-choice" onClick=${() => take(side)}>
    <strong>${sideName(side)}</strong>${how && html`<span class="hint">${how}</span>`}
  <//>`;
}

/** @param {string | null} victor @returns {{title: string, text: string, isWon?: boolean}} */
function verdict(victor) {
  if (victor === null) return { title: t("A draw"), text: t("Neither side could win this fight.") };
  const text = t("Only one side stands: {side}", { side: sideName(victor) });
  const { sides } = view.value.you;
  if (sides.includes(victor)) return { title: t("Victory"), text, isWon: true };
  return { title: sides.length ? t("Defeat") : t("The fight is over"), text };
}

export function Outcome() {
  const { solo, combat } = view.value;
  return solo && !combat && html`<${OutcomeCard} ...${verdict(solo.victor)} />`;
}

/** @param {ReturnType<typeof verdict>} props */
function OutcomeCard({ title, text, isWon }) {
  useEffect(() => {
    selection.value = [];
    announce(`${title}. ${text}`);
  }, []);
  return html`<section class=${isWon ? "outcome won floating stack" : "outcome floating stack"} aria-labelledby="outcome-title">
    <h2 id="outcome-title"><${Icon} name=${isWon ? "star" : "flag"} size=${28} />${title}</h2>
    <p class="muted">${text}</p>
    <div class="row wrap">
      <${Button} kind="primary" icon="refresh" onClick=${playAgain}>${t("Play again")}<//>
      <${Button} icon="home" href="/">${isGm ? t("All tables") : t("Leave the table")}<//>
    </div>
  </section>`;
}

export function SoloItems() {
  if (!view.value.solo) return null;
  const restart = async () => {
    const question = { title: t("Start the fight again?"), text: t("Everybody keeps their seat and their side.") };
    if (await confirmDialog({ ...question, submit: t("Play again") })) await playAgain();
  };
  return html`<${MenuItem} icon="home" href="/">${t("Leave the table")}<//>
    <${MenuItem} icon="refresh" onClick=${restart}>${t("Play again")}<//><hr />`;
}

/** Without a GM, the computer plays for whoever has given notice of absence. @param {{model: Model}} props */
export function StandInItem({ model: { id, name, auto } }) {
  if (!view.value.solo) return null;
  return html`<${MenuItem} icon="computer" checked=${auto} onClick=${() => send({ type: "absence", model: id, absent: !auto })}>
    ${t("Autoplay {name}", { name })}
  <//>`;
}

/** Declaring a turn ahead: a move planned on the board, an action and a note. */

import { useState } from "preact/hooks";
import { modelById } from "../../board/bases.js";
import { pickMove } from "../../board/pick.js";
import { formatList, t } from "../../i18n.js";
import { controls, send, view } from "../../net/session.js";
import { Button, Dialog, html, openDialog, TextField } from "../../ui/index.js";
import { ActionFields } from "./declared-action.js";
import { clock } from "./time.js";

/** @import { Command, Model, Point } from "../../net/types.js" */
/** @typedef {{path?: Point[] | null, targets?: string[]}} Move */
/** @typedef {{move: Move, action: Command | null, note: string}} Draft */

/** Whether it is waiting for a turn. It only decides what to offer; the referee has the last word. @param {Model} model */
export function isWaiting({ id, defeated }) {
  return controls(id) && !defeated && view.value.order.includes(id) && !view.value.active.includes(id);
}

/** @param {Move} move */
export function describeMove({ path, targets = [] }) {
  const names = targets.flatMap((/** @type {string} */ id) => modelById(id)?.name ?? []);
  if (names.length) return t("Charges {names}", { names: formatList(names) });
  return path?.length ? t("Moves along the planned path") : t("Stays where it is");
}

/** @param {{model: Model, draft: Draft, close: (redraw?: Draft) => void}} props */
function DeclareDialog({ model, draft: { move, action: chosen, note: noted }, close }) {
  const [note, setNote] = useState(noted);
  const [action, setAction] = useState(chosen);
  /** @param {Command} command */
  const finish = async (command) => {
    if ((await send(command))?.legal) close();
  };
  const withdraw =
    clock.value.plans[model.id] &&
    html`<${Button} kind="danger" onClick=${() => finish({ type: "withdraw", model: model.id })}>${t("Withdraw")}<//>`;
  return html`<${Dialog} title=${t("The next turn of {name}", { name: model.name })} submit=${t("Declare")} actions=${withdraw}
    onSubmit=${() => finish({ ...move, type: "declare", model: model.id, action, note })} onClose=${() => close()}>
    <p class="hint">${t("It is played when the turn comes, if the rules still allow it. Soon after, the turn ends by itself.")}</p>
    <div class="row wrap card">
      <strong class="grow">${describeMove(move)}</strong>
      <${Button} icon="move" onClick=${() => close({ move, action, note })}>${t("Plan on the board")}<//>
    </div>
    <${ActionFields} model=${model} action=${action} charged=${move.targets?.[0]} onChange=${setAction} />
    <${TextField} label=${t("Note for the GM")} multiline maxlength="500" value=${note} onInput=${setNote} />
  <//>`;
}

/** The dialog steps aside while the move is planned on the board, and then comes back. @param {Model} model */
export async function declareTurn(model) {
  const plan = clock.peek().plans[model.id];
  /** @type {Draft} */
  let draft = {
    move: plan ? { path: plan.path.slice(1), targets: plan.targets } : {},
    action: plan?.action ?? null,
    note: plan?.note ?? "",
  };
  const ask = () => openDialog((close) => html`<${DeclareDialog} model=${model} draft=${draft} close=${close} />`);
  for (let edited = await ask(); edited; edited = await ask()) {
    const hint = t("Move {name} as you mean to in the next turn.", { name: model.name });
    const move = await pickMove(hint, model.id, (command) => /** @type {Command} */ ({ ...command, type: "declare" }));
    draft = { ...edited, move: move ?? edited.move };
  }
}

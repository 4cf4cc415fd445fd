/** For those who would rather throw their own dice, and type in what they show. */

import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { isGm, preview, view } from "../../net/session.js";
import { preference } from "../../state.js";
import { Dialog, html, NumberField, openDialog, Switch, setterOf } from "../../ui/index.js";

/** @import { Command } from "../../net/types.js" */

const wanted = preference("real-dice", false);

export const mayTypeRolls = computed(() => isGm || view.value.rules.players_type_rolls);
export const typesRolls = computed(() => wanted.value && mayTypeRolls.value);

export function RealDiceSetting() {
  if (!mayTypeRolls.value) return null;
  return html`<${Switch} label=${t("I roll real dice")} hint=${t("You are asked what they show.")} checked=${wanted.value}
    onChange=${setterOf(wanted)} />`;
}

/** @param {{label?: string, value: number | null, onInput: (total: number | null) => void} & Record<string, any>} props */
export function RealDiceField({ label = t("The dice show"), ...rest }) {
  return html`<${NumberField} label=${label} integer optional min=${0} max=${1000} placeholder=${t("Roll for me")} ...${rest} />`;
}

/**
 * The command with the total of real dice, if it rolls any and the user throws their own. Null if they back out.
 * An answer to a prompt rolls only when it is carried out, so there the prompt says whether it does.
 * @param {Command} command
 * @returns {Promise<Command | null>}
 */
export async function withRealDice(command) {
  if (!typesRolls.value) return command;
  const answered = view.value.prompts.find(({ id }) => id === command.prompt);
  const dice = answered ? answered.rolls && t("Real dice") : (await preview(command))?.dice;
  if (!dice) return command;
  const typed = await openDialog((close) => {
    const [total, setTotal] = useState(/** @type {number | null} */ (null));
    const submit = () => close({ ...command, rolled: total ?? undefined });
    return html`<${Dialog} title=${dice} submit=${t("Continue")} onClose=${close} onSubmit=${submit}>
      <${RealDiceField} value=${total} onInput=${setTotal} hint=${t("Leave out any bonus.")} autofocus />
    <//>`;
  });
  return typed ?? null;
}

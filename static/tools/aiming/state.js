// Ties the aim in hand to this page's session, and sends it.
import { computed, effect } from "@preact/signals";
import { answerTo } from "../../board/answers.js";
import { centreOf, modelById } from "../../board/bases.js";
import { bringIntoView } from "../../board/camera.js";
import { focusBoard, uncoverBoard } from "../../board/uncover.js";
import { t } from "../../i18n.js";
import { isGm, online, preview, send, view } from "../../net/session.js";
import { activeTool } from "../../state.js";
import { toast } from "../../ui/index.js";
import { commandOf, createAimer, isAimed, marksOf } from "./aimer.js";
import { showSomebodyToAimAt } from "./framing.js";

/** @import { Command, CommandOf, Json } from "../../net/types.js" */

const TARGET_MARGIN_PX = 70;

export const aimer = createAimer({ view, online, preview });
export const { aim, ruling } = aimer;

/** The field that each of an offer's picks fills, for an ability. */
export const ABILITY_FIELDS = /** @type {const} */ ({ model: "targets", point: "at" });

/** @param {Command} command @param {import("./aimer.js").Aim["field"]} field @param {string[]} [chosen] */
export function beginAim(command, field, chosen) {
  aimer.begin(command, field, chosen);
  activeTool.value = "aim";
  uncoverBoard();
  if (field && !chosen?.length) showSomebodyToAimAt(modelById(command.model), ability.peek());
  focusBoard();
}

/** Its target is chosen already, so Enter makes the attack. @param {CommandOf<"attack">} attack */
export function aimAttack(attack) {
  beginAim(attack, "target", [attack.target]);
  const target = modelById(attack.target);
  if (target) bringIntoView(centreOf(target), TARGET_MARGIN_PX);
}

effect(() => {
  if (!aim.value && activeTool.peek() === "aim") activeTool.value = "move";
});

/** The attacker's weapons, and whom each can strike from here. */
export const arms = answerTo(() =>
  aim.value?.command.type === "attack" ? { type: "targets", model: aim.value.command.model } : null,
);

/** The weapon that was picked, or else the first that can strike the target, as the server takes it. */
export const arm = computed(() => {
  if (!aim.value || !arms.value) return undefined;
  const { kind, weapon: named, target } = commandOf(aim.value);
  const meant = arms.value.filter(
    ({ weapon }) => !kind || (weapon.kind === kind && (weapon.name || weapon.damage) === named),
  );
  return meant.find(({ targets }) => targets.some(({ id, reasons }) => id === target && !reasons.length)) ?? meant[0];
});

/** The ability in hand, from its user's sheet. */
export const ability = computed(() => {
  const command = aim.value?.command;
  return modelById(command?.model)?.abilities?.find(({ name }) => name === command?.ability);
});

/** The ids of the models that are aimed at, once for each time. */
export const targets = computed(() => (aim.value ? marksOf(aim.value).filter((mark) => typeof mark === "string") : []));

/** Whether the referee has refused this very aim. */
export const isRefused = computed(() => aimer.isSettled.value && !ruling.value?.legal);

/** What the table may do about a refusal. */
export const remedy = computed(() =>
  isRefused.value && ruling.value?.can_override ? (isGm ? "override" : "appeal") : null,
);

/** Sends the aim that is shown. With typed dice it stays up until they are accepted. @param {Json} [more] */
export async function confirm(more = {}) {
  const held = aim.peek();
  if (!held || !isAimed(held)) return;
  const command = { ...commandOf(held), ...more };
  const hasTypedDice = command.rolled !== undefined || command.damage !== undefined;
  if (!hasTypedDice) aimer.drop();
  if (!(await send(command))?.legal) return;
  if (hasTypedDice) aimer.drop();
  if (command.type === "attack" && view.peek().rules.movement_only) toast(t("Roll the attack at the table."));
}

export function appeal() {
  const held = aim.peek();
  aimer.drop();
  return held && send({ type: "appeal", command: commandOf(held) });
}

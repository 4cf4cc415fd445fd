/** What the computer would do with the model whose turn it is. */

import { computed, signal } from "@preact/signals";
import { answerTo } from "../../board/answers.js";
import { api, tablePath } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { position } from "../../net/position.js";
import { isGm, query, send, view } from "../../net/session.js";
import { preference } from "../../state.js";
import { doubleTapGuard } from "../../ui/index.js";
import { actor, combat, myTurn } from "../fight/turns.js";

/** @import { Answers, Command, Model, Point } from "../../net/types.js" */
/** @typedef {Answers["suggest"] & {model: string, asOf: number, area: Point[][]}} Suggestion `area` is what an ability would catch. */

export const SUGGESTION_KEY = "a";

/** Whether the GM is shown a plan for each monster without asking. */
export const suggestsUnasked = preference("suggestions", true);

/** In this turn a suggestion was asked for, or waved away. */
const wish = signal({ turn: /** @type {string | null} */ (null), wanted: false });

/** The model for which this page could ask now. */
export const advisable = computed(() => {
  const { rules, prompts } = view.value;
  if (boot.practice || !(isGm || rules.hints) || combat.value?.paused || prompts.some(({ blocking }) => blocking))
    return null;
  const free = myTurn.value.filter((model) => !model.auto);
  return free.find((model) => model === actor.value) ?? free[0] ?? null;
});

/** @param {Model} model */
const isMonster = ({ id, pc }) => !pc && !Object.hasOwn(view.value.claims, id);

export const advised = computed(() => {
  const model = advisable.value;
  if (!model) return null;
  if (wish.value.turn === view.value.turn_id) return wish.value.wanted ? model : null;
  const isFightOn = !combat.value?.decided && !view.value.rules.movement_only;
  return isGm && suggestsUnasked.value && isMonster(model) && isFightOn ? model : null;
});

/** @param {boolean} wanted */
export function wishForSuggestion(wanted) {
  wish.value = { turn: view.peek().turn_id, wanted };
}

/** Over the socket, the others would see the preview as this page's drag. @param {Command | undefined} command */
async function areaOf(command) {
  if (command?.type !== "use") return [];
  const reply = await api.post(tablePath("/preview"), command).catch(() => null);
  return reply?.ruling.aim?.area ?? [];
}

/** @param {{type: "suggest", model: string}} question */
async function ask(question) {
  const asOf = position.peek();
  const plan = await query(question);
  return plan && { ...plan, model: question.model, asOf, area: await areaOf(plan.commands[0]) };
}

const answer = /** @type {import("@preact/signals").ReadonlySignal<Suggestion | null>} */ (
  answerTo(() => advised.value && { type: "suggest", model: advised.value.id }, undefined, /** @type {any} */ (ask))
);

/** Null while the computer is thinking. */
export const suggestion = computed(() => {
  const given = answer.value;
  return given?.commands.length && given.model === advised.value?.id && given.asOf === position.value ? given : null;
});

const playing = doubleTapGuard();

export const justPlayed = playing.resting;

export function playSuggestion() {
  const plan = suggestion.peek();
  return plan && playing.run(() => send({ type: "play_suggestion", model: plan.model }));
}

export const takeOrAsk = () => (advised.peek() ? playSuggestion() : wishForSuggestion(true));

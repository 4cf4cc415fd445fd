// What the referee says the model in hand could do, and what could be done to it.
import { computed } from "@preact/signals";
import { api, tablePath } from "../../net/api.js";
import { controls, view } from "../../net/session.js";
import { activeTool, moveOptions, preference, selectedModel } from "../../state.js";
import { answerTo } from "../answers.js";
import { inCombat, modelById } from "../bases.js";
import { drag, held, pointed } from "../drag.js";
import { freePlacement } from "../preferences.js";
import { atRest, restingOn } from "../resting.js";
import { areOpposed } from "../sides.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Answers, Query, QueryOf } from "../../net/types.js" */

export const showReach = preference("reach", true);
export const showThreats = preference("threats", false);

const disengaging = computed(() => Boolean(drag.value?.disengage));

/** The id of the model whose options are shown: the one in hand, or the selected one on its turn. */
export const mover = computed(() => {
  if (!inCombat.value || freePlacement.value || disengaging.value || activeTool.value !== "move") return null;
  const selected = selectedModel.value?.id;
  return held.value ?? (selected && controls(selected) && view.value.active.includes(selected) ? selected : null);
});

/** The id of the enemy that is pointed at. */
const quarry = computed(() => {
  const [model, other] = [modelById(mover.value), modelById(restingOn.value?.[0] ?? pointed.value)];
  return model && other && areOpposed(model, other) && !other.defeated ? other.id : null;
});

/** The id of the model whose danger the threat view shows. */
export const prey = computed(() => {
  if (!inCombat.value || !showThreats.value) return null;
  const { active, you } = view.value;
  return [held.value, selectedModel.value?.id, ...active, ...you.models].find((id) => id && controls(id)) ?? null;
});

/** A socket is served in order, so these slow questions go by HTTP, where they hold up no preview. @param {Query} question */
const askAside = (question) =>
  api.post(tablePath("/query"), question).then(
    ({ answer }) => answer,
    () => null,
  );

/**
 * The answer to a question about a model, for as long as it speaks of that model where it now stands.
 * @template {"reach" | "chargeable" | "threats" | "threatened" | "approaches"} Type
 * @param {Type} type
 * @param {ReadonlySignal<string | null>} about
 * @param {() => Partial<QueryOf<Type>> | null | false | undefined} [more] Further fields; without any, nothing is asked.
 * @returns {ReadonlySignal<Answers[Type] | null>}
 */
function answerAbout(type, about, more = () => ({})) {
  /** @type {ReadonlySignal<any>} */
  const answer = answerTo(
    () => {
      const fields = about.value && more();
      if (!fields) return null;
      const reckless = Boolean(moveOptions.value.reckless);
      return /** @type {Query} */ ({ type, model: about.value, reckless, ...fields });
    },
    undefined,
    askAside,
  );
  return computed(() => {
    const [given, model] = [answer.value, modelById(about.value)];
    return given && model && given.model === model.id && String(given.from) === String(model.at) ? given : null;
  });
}

// Each waits for the one before it, so that what matters most comes first.
export const reach = answerAbout("reach", mover, () => showReach.value && {});
export const chargeable = answerAbout("chargeable", mover, () => (reach.value || !showReach.value) && {});
export const furtherReach = answerAbout("reach", mover, () => reach.value?.can_go_further && { further: true });
export const furtherChargeable = answerAbout("chargeable", mover, () => furtherReach.value && { further: true });
export const threats = answerAbout("threats", prey);
export const furtherThreats = answerAbout("threats", prey, () => threats.value?.can_go_further && { further: true });

const aboutQuarry = answerAbout("approaches", mover, () => quarry.value !== null && { target: quarry.value });
export const approaches = computed(() => (aboutQuarry.value?.target === quarry.value ? aboutQuarry.value : null));

/** Whether sides of the enemy that is pointed at are marked as open to a charge. */
export const marksCharge = computed(() =>
  (approaches.value?.arcs ?? approaches.value?.squares ?? []).some(({ kind }) => kind !== "contact"),
);

/** Where the move in hand would end. */
const end = computed(() => {
  const plan = drag.value;
  const isWalk = mover.value || disengaging.value;
  return (isWalk && plan?.ruling?.legal && !plan.targets.length && plan.ruling.path.at(-1)) || null;
});
const restingAt = atRest(() => end.value);

const aboutEnd = answerAbout("threatened", held, () => restingAt.value && { at: restingAt.value });

/** What the referee says of the spot where the move in hand ends. @type {ReadonlySignal<{text: string, code: string}[]>} */
export const warnings = computed(() =>
  aboutEnd.value && String(aboutEnd.value.at) === String(restingAt.value) ? aboutEnd.value.warnings : [],
);

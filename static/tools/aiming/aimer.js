// The aim in hand, for an attack or an ability: what is pointed at, what has been chosen, and the referee's word on it.
import { computed, effect, signal } from "@preact/signals";

/** @import { Command, Json, Point, Ruling } from "../../net/types.js" */
/** @import { ReadonlySignal } from "@preact/signals" */

/** A model's id, or a point. @typedef {string | Point} Mark */
/**
 * @typedef {object} Aim
 * @property {Command & Json} command All but what is aimed at.
 * @property {"target" | "targets" | "at" | null} field The field that aiming fills.
 * @property {Mark[]} chosen
 * @property {Mark | null} pointed Under the mouse or the keyboard's cursor. It is shown until something is chosen.
 * @property {number} most How many marks may be chosen.
 * @property {string | null} turn The aim is dropped when this turn is over.
 */

/** @type {(aim: Aim) => Mark[]} */
export const marksOf = ({ chosen, pointed }) => (chosen.length || pointed === null ? chosen : [pointed]);

/** @type {(aim: Aim) => boolean} */
export const isAimed = (aim) => !aim.field || marksOf(aim).length > 0;

/** @type {(aim: Aim) => Command & Json} */
export function commandOf(aim) {
  const marks = marksOf(aim);
  if (!aim.field || !marks.length) return aim.command;
  return { ...aim.command, [aim.field]: aim.field === "targets" ? marks : marks[0] };
}

/** @param {{view: ReadonlySignal<Json>, online: ReadonlySignal<boolean>, preview: (command: Command) => Promise<Ruling | null>}} session */
export function createAimer({ view, online, preview }) {
  const aim = signal(/** @type {Aim | null} */ (null));
  /** The last word stays until the next has come, so that nothing flickers. */
  const word = signal(/** @type {{asked: string, ruling: Ruling} | null} */ (null));
  const asked = computed(() => (aim.value ? JSON.stringify([commandOf(aim.value), view.value.seq]) : ""));
  let begun = 0;

  /** @param {Partial<Aim>} changes */
  function revise(changes) {
    const old = aim.peek();
    if (old) aim.value = { ...old, ...changes };
  }

  /** @param {Aim | null} next */
  function replace(next) {
    begun++;
    word.value = null;
    aim.value = next;
  }

  effect(() => {
    const [question, since] = [asked.value, begun];
    if (!question || !online.value) return;
    preview(JSON.parse(question)[0]).then((ruling) => {
      if (!ruling || since !== begun) return;
      word.value = { asked: question, ruling };
      const most = ruling.aim?.most;
      if (most && most !== aim.peek()?.most) revise({ most });
    });
  });

  effect(() => {
    if (!aim.value) return;
    const { command, turn, chosen } = aim.value;
    const isGone = (/** @type {unknown} */ mark) => typeof mark === "string" && !Object.hasOwn(view.value.models, mark);
    if (turn !== view.value.turn_id || isGone(command.model)) replace(null);
    else if (chosen.some(isGone)) revise({ chosen: chosen.filter((mark) => !isGone(mark)) });
  });

  return {
    aim: /** @type {ReadonlySignal<Aim | null>} */ (aim),
    ruling: computed(() => word.value?.ruling ?? null),
    /** Whether the ruling is on the aim as it now is. */
    isSettled: computed(() => word.value?.asked === asked.value),

    /** @param {Command} command @param {Aim["field"]} field @param {Mark[]} [chosen] */
    begin(command, field, chosen = []) {
      replace(null);
      replace({ command, field, chosen, pointed: null, most: 1, turn: view.peek().turn_id });
    },
    drop: () => replace(null),
    /** @param {Mark | null} pointed */
    point: (pointed) => pointed !== aim.peek()?.pointed && revise({ pointed }),
    /** Past the most, the newest mark takes the place of the one before it. @param {Mark} mark */
    choose(mark) {
      const old = aim.peek();
      if (!old?.field) return;
      // The choice of rider or mount was about the last target.
      const { mount: _, ...command } = old.command;
      revise({ command: /** @type {Command} */ (command), chosen: [...old.chosen.slice(0, old.most - 1), mark] });
    },
    /** @param {number} index */
    unchoose: (index) => revise({ chosen: aim.peek()?.chosen.toSpliced(index, 1), pointed: null }),
    /** Sets more of the command, such as its weapon or a total of real dice. @param {Json} fields */
    amend(fields) {
      const old = aim.peek();
      if (old) revise({ command: { ...old.command, ...fields } });
    },
  };
}

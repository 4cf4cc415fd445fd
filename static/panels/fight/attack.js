/** The attack dialog: weapon and target, then all that bears on the roll, before the dice are thrown. */

import { useEffect, useState } from "preact/hooks";
import { modelById } from "../../board/bases.js";
import { pickModel } from "../../board/pick.js";
import { localName, t } from "../../i18n.js";
import { isGm, preview, send, view } from "../../net/session.js";
import {
  Button,
  Dialog,
  html,
  Icon,
  NumberField,
  openDialog,
  RuleLink,
  Section,
  Segmented,
  Select,
  toast,
  useQuery,
} from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { ATTACK_KINDS } from "../sheet/weapons.js";
import { mayTypeRolls, RealDiceField, typesRolls } from "./real-dice.js";
import { Health } from "./vitals.js";

/** @import { Command, Json, Remark, Ruling } from "../../net/types.js" */
/** @typedef {import("../../net/types.js").CommandOf<"attack">} Attack */
/** @typedef {import("../../net/types.js").WeaponTargets} Armament */
/** @typedef {(fields: Json) => void} Change */

const PICK = Symbol("pick on the board");
const MOST_TARGETS = 6;

/** The dialog steps aside while a target is picked on the board. @param {Attack} command */
export async function openAttack(command) {
  const wish = await openDialog((close) => html`<${AttackDialog} first=${command} close=${close} />`);
  if (wish !== PICK) return;
  const target = await pickModel(t("Choose the target."), (other) => other.id !== command.model);
  await openAttack({ ...command, target: target ?? command.target });
}

/** @param {{first: Attack, close: (wish?: symbol) => void}} props */
function AttackDialog({ first, close }) {
  const [choices, setChoices] = useState(/** @type {Json} */ ({}));
  /** @type {Change} */
  const change = (fields) => setChoices((earlier) => ({ ...earlier, ...fields }));
  /** @type {Armament[]} */
  const arms = useQuery({ type: "targets", model: first.model }) ?? [];
  const { index: picked, ...fields } = choices;
  const target = fields.target ?? first.target;
  const reaches = (/** @type {Armament} */ arm) =>
    arm.targets.some(({ id, reasons }) => id === target && !reasons.length);
  const index = picked ?? Math.max(0, arms.findIndex(reaches));
  const arm = arms[index];
  const command = { ...first, ...fields, kind: arm?.weapon.kind, weapon: arm?.weapon.name || arm?.weapon.damage };
  const ruling = usePreview(command);
  const rolls = !view.value.rules.movement_only;
  const override = isGm && ruling !== null && !ruling.legal && ruling.can_override;

  const strike = async () => {
    const result = await send({ ...command, override });
    if (result?.legal) close();
    if (result?.legal && !rolls) toast(t("Roll the attack at the table."));
  };
  const submit = override ? t("Attack anyway") : rolls ? t("Roll to hit") : t("Attack");
  return html`<${Dialog} title=${t("{name} attacks", { name: modelById(first.model)?.name })} submit=${submit}
    onClose=${close} onSubmit=${strike}>
    ${arms.length > 1 && html`<${Weapons} ...${{ arms, index, change }} />`}
    <${Targets} listed=${arm?.targets ?? []} atMount=${fields.mount} ...${{ target, change }} />
    <${Button} small kind="quiet" icon="target" onClick=${() => close(PICK)}>${t("Choose on the board")}<//>
    ${
      modelById(target)?.riding &&
      html`<${Segmented} label=${t("Strike at")} value=${Boolean(fields.mount)} onChange=${(/** @type {boolean} */ mount) => change({ mount })}
        options=${[{ value: false, label: t("Strike the rider") }, { value: true, label: t("Strike the mount") }]} />`
    }
    <${Odds} ruling=${ruling} />
    ${rolls && mayTypeRolls.value && html`<${ByHand} ...${{ fields, change }} />`}
  <//>`;
}

/** The last ruling stays up until the next has come, so that the dialog does not jump. @param {Command} command */
function usePreview(command) {
  const [ruling, setRuling] = useState(/** @type {Ruling | null} */ (null));
  useEffect(() => {
    let wanted = true;
    preview(command).then((answer) => wanted && answer && setRuling(answer));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(command), view.value.seq]);
  return ruling;
}

/** @param {{arms: Armament[], index: number, change: Change}} props */
function Weapons({ arms, index, change }) {
  const options = arms.map(({ weapon }, value) => ({
    value,
    label: localName(weapon.name) || ATTACK_KINDS[weapon.kind],
  }));
  return html`<${arms.length > 3 ? Select : Segmented} label=${t("Weapon")} value=${index} options=${options}
    onChange=${(/** @type {number} */ value) => change({ index: value })} />`;
}

/** Those in range come first, then the nearest. @param {{listed: Armament["targets"], target: string, atMount?: boolean, change: Change}} props */
function Targets({ listed, target, atMount, change }) {
  const best = listed
    .toSorted((a, b) => Math.sign(a.reasons.length) - Math.sign(b.reasons.length))
    .slice(0, MOST_TARGETS);
  const inRange = best.filter(({ id, reasons }) => !reasons.length || id === target);
  const rows = inRange.some(({ id }) => id === target) ? inRange : [{ id: target, reasons: [] }, ...inRange];
  return html`<div class="targets" role="group" aria-label=${t("Target")}>
    ${rows.map(({ id }) => {
      const model = modelById(id);
      return (
        model &&
        html`<button key=${id} type="button" class="target row" aria-pressed=${id === target}
          onClick=${() => change({ target: id, mount: false })}>
          <${Portrait} model=${model} /><strong class="grow truncate">${model.name}</strong>
          <${Health} creature=${{ health: ((id === target && atMount && model.riding) || model).health }} />
          <${Icon} name="check" />
        </button>`
      );
    })}
  </div>`;
}

/** @param {{ruling: Ruling | null}} props */
function Odds({ ruling }) {
  /** @type {(icon: string, kind: string) => (remark: Remark) => unknown} */
  const line = (icon, kind) => (remark) =>
    html`<li class="row ${kind}"><${Icon} name=${remark.code === "odds" ? "dice" : icon} size=${16} />
      <span class="grow">${remark.text}</span><${RuleLink} rule=${remark.rule} /></li>`;
  return html`<ul class="odds" aria-live="polite" aria-label=${t("Before the roll")}>
    ${ruling?.reasons.map(line("refused", "barred"))}${ruling?.notes.map(line("info", ""))}
  </ul>`;
}

/** Real dice for those who may type them, and the GM's last word. @param {{fields: Json, change: Change}} props */
function ByHand({ fields, change }) {
  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) => change({ [name]: value ?? undefined });
  const edges = [
    { value: 0, label: t("Neither") },
    { value: 1, label: t("Advantage") },
    { value: -1, label: t("Disadvantage") },
  ];
  const outcomes = [
    { value: null, label: t("By the dice") },
    { value: "hit", label: t("Hit") },
    { value: "miss", label: t("Miss") },
  ];
  return html`<${Section} title=${isGm ? t("Real dice and the GM's word") : t("Real dice")} folded=${!typesRolls.value}>
    <div class="columns">
      ${!fields.outcome && html`<${RealDiceField} name="rolled" value=${fields.rolled} onInput=${set("rolled")} hint=${t("Leave out any bonus.")} />`}
      <${RealDiceField} name="damage" label=${t("Damage")} value=${fields.damage} onInput=${set("damage")} hint=${t("With the weapon's bonus.")} />
    </div>
    ${
      isGm &&
      html`<div class="columns">
          <${NumberField} label=${t("Extra bonus")} integer optional min=${-1000} max=${1000} value=${fields.bonus} onInput=${set("bonus")} />
          <${Select} label=${t("Advantage")} value=${fields.edge ?? 0} options=${edges} onChange=${set("edge")} />
        </div>
        <${Segmented} label=${t("Result")} value=${fields.outcome ?? null} options=${outcomes} onChange=${set("outcome")} />`
    }
  <//>`;
}

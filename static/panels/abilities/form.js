/** The form for one ability: its target, roll and damage at first sight, and the rest folded away. */

import { squareSize } from "../../board/bases.js";
import { localName, t } from "../../i18n.js";
import { view } from "../../net/session.js";
import {
  html,
  LengthField,
  NumberField,
  optionsOf,
  Section,
  Segmented,
  Select,
  Switch,
  TextField,
  useQuery,
} from "../../ui/index.js";
import { BONUS, COUNT, DiceField, EditableList, POINTS, partOf, resourceOptions } from "../sheet/fields.js";
import { RESTS } from "../sheet/rest.js";
import { ACTIONS, isArea, SHAPES } from "./describe.js";
import { AftermathFields, DamageFields, MoreDamage, NEW_SAVE, OnHit, PartSwitch, SaveFields } from "./impact-fields.js";
import { Sketch } from "./sketch.js";

/** @import { Json } from "../../net/types.js" */
/** @import { Form } from "../sheet/fields.js" */
/** @typedef {{ability: Form, sheet: Json}} Props */

export const NEW_ABILITY = {
  name: "",
  cost: { action: "action", resource: "", amount: 1, rest: "long" },
  target: { shape: "model", size: 0, count: 1, affects: "all" },
};

const FIRST_SIZE_SQUARES = 3;
const TIMES = { integer: true, min: 1, max: 20 };
const ROLLS = optionsOf({ none: t("No roll"), attack: t("To hit"), save: t("Saving throw") });
const AFFECTED = optionsOf({
  all: t("Everybody"),
  others: t("All but the user"),
  enemies: t("Enemies"),
  allies: t("Allies"),
});
const TRIGGERS = [
  { value: null, label: t("None") },
  ...optionsOf({ attacked: t("Being attacked"), hit: t("Being hit") }),
];

/** @param {Props} props */
export function AbilityForm({ ability, sheet }) {
  return html`<${TextField} label=${t("Name")} ...${ability.input("name")} required maxlength="120" />
    <${TargetFields} ability=${ability} />
    <${RollFields} ability=${ability} />
    <div class="sheet-grid wide">
      <${DamageFields} form=${ability} />
      <${DiceField} label=${t("Healing")} ...${ability.input("heal")} />
    </div>
    <${Section} title=${t("Cost")} folded><${CostFields} cost=${partOf(ability, "cost")} sheet=${sheet} /><//>
    <${Section} title=${t("Push and effects")} folded>
      <${DiceField} label=${t("Temporary hit points")} ...${ability.input("temp_hp")} />
      <${AftermathFields} form=${ability} sheet=${sheet} />
      <${MoreDamage} form=${ability} />
      <${OnHit} form=${ability} sheet=${sheet} />
    <//>
    <${Section} title=${t("Special cases")} folded><${SpecialFields} ...${{ ability, sheet }} /><//>
    <${TextField} label=${t("Text")} hint=${t("Whatever the fields cannot say. It is shown when the ability is used.")}
      multiline maxlength="4000" ...${ability.input("text")} />`;
}

/** @param {{ability: Form}} props */
function TargetFields({ ability }) {
  const target = partOf(ability, "target");
  const { shape, size } = target.now;
  /** @param {string} chosen */
  const setShape = (chosen) => {
    const next = { ...target.now, shape: chosen };
    if (isArea(next)) ability.change({ target: { ...next, size: size || FIRST_SIZE_SQUARES * squareSize.value } });
    else ability.change({ target: next, lasts: null });
  };
  const hasRange = shape === "model" || shape === "circle" || ability.now.teleport;
  return html`<div class="sheet-grid wide">
      <${Select} label=${t("Target")} value=${shape} options=${optionsOf(SHAPES)} onChange=${setShape} />
      ${hasRange && html`<${LengthField} label=${t("Range")} optional placeholder=${t("Any")} ...${target.input("range")} />`}
      ${shape === "model" && html`<${NumberField} label=${t("How many")} ...${TIMES} ...${target.input("count")} />`}
      ${isArea(target.now) && html`<${LengthField} label=${shape === "circle" ? t("Radius") : t("Length")} min=${0.1} ...${target.input("size")} />`}
    </div>
    ${isArea(target.now) && html`<${Sketch} target=${target.now} />`}`;
}

/** @param {{ability: Form}} props */
function RollFields({ ability }) {
  const { attack, save } = ability.now;
  /** @param {string} roll */
  const setRoll = (roll) =>
    ability.change({
      attack: roll === "attack" ? (attack ?? { bonus: 0, kind: "ranged" }) : null,
      save: roll === "save" ? (save ?? NEW_SAVE) : null,
    });
  const toHit = partOf(ability, "attack");
  return html`<${Segmented} label=${t("Kind of roll")} value=${attack ? "attack" : save ? "save" : "none"} options=${ROLLS} onChange=${setRoll} />
    ${save && html`<${SaveFields} save=${partOf(ability, "save")} />`}
    ${
      attack &&
      html`<div class="sheet-grid wide">
        <${NumberField} label=${t("Extra bonus")} ...${BONUS} ...${toHit.input("bonus")} />
        <${Select} label=${t("Kind")} options=${optionsOf({ ranged: t("Ranged"), melee: t("Melee") })} ...${toHit.choice("kind")} />
      </div>`
    }`;
}

/** @param {{cost: Form, sheet: Json}} props */
function CostFields({ cost, sheet }) {
  const { resource, uses, recharge } = cost.now;
  return html`<div class="sheet-grid wide">
      <${Select} label=${t("Takes")} options=${optionsOf(ACTIONS)} ...${cost.choice("action")} />
      ${
        view.value.rules.budget === "pool" &&
        html`<${NumberField} label=${t("Speed pool")} optional min=${0} max=${1000} placeholder=${t("Default")} ...${cost.input("pool")} />`
      }
      <${Select} label=${t("Resource")} options=${resourceOptions(sheet, resource)} ...${cost.choice("resource")} />
      ${resource && html`<${NumberField} label=${t("Amount")} ...${POINTS} ...${cost.input("amount")} />`}
      <${NumberField} label=${t("Uses")} ...${COUNT} optional placeholder=${t("Any")} ...${cost.input("uses")} />
      ${uses && html`<${Select} label=${t("Comes back")} options=${optionsOf(RESTS)} ...${cost.choice("rest")} />`}
      <${NumberField} label=${t("Recharges on 1d6 from")} integer optional min=${2} max=${6} ...${cost.input("recharge")} />
    </div>
    ${
      (uses || recharge) &&
      html`<${TextField} label=${t("Shared uses")} hint=${t("Abilities with the same word here count their uses together.")}
        maxlength="120" ...${cost.input("shared")} />`
    }
    <${Switch} label=${t("Also out of turn")} ...${cost.flag("any_time")} />`;
}

/** @param {Props} props */
function SpecialFields({ ability, sheet }) {
  const { now, change } = ability;
  const target = partOf(ability, "target");
  /** @param {string | null} trigger */
  const setTrigger = (trigger) => change({ trigger, cost: { ...now.cost, action: trigger ? "reaction" : "action" } });
  return html`${isArea(now.target) && html`<${AreaFields} ability=${ability} />`}
    ${now.target.count > 1 && html`<${Switch} label=${t("May pick one target several times")} ...${target.flag("repeats")} />`}
    <${Switch} label=${t("Teleports the user")} ...${ability.flag("teleport")} />
    <${Select} label=${t("A reaction to")} value=${now.trigger ?? null} options=${TRIGGERS} onChange=${setTrigger} />
    <${Multiattack} ...${{ ability, sheet }} />`;
}

/** @param {{ability: Form}} props */
function AreaFields({ ability }) {
  const [target, lasts] = [partOf(ability, "target"), partOf(ability, "lasts")];
  const grounds = (useQuery({ type: "terrain_kinds" }) ?? []).map(({ id, label }) => ({
    value: id,
    label: localName(label),
  }));
  return html`<div class="sheet-grid wide">
      <${Select} label=${t("Catches")} options=${AFFECTED} ...${target.choice("affects")} />
      ${target.now.shape !== "circle" && html`<${LengthField} label=${t("Width")} optional min=${0.1} placeholder=${t("Default")} ...${target.input("width")} />`}
    </div>
    <${PartSwitch} form=${ability} of="lasts" blank=${{ rounds: 10, terrain: "" }} label=${t("The area stays")} />
    ${
      lasts.now &&
      html`<div class="sheet-grid wide">
          <${NumberField} label=${t("A number of rounds")} ...${COUNT} optional placeholder=${t("Any")} ...${lasts.input("rounds")} />
          <${Select} label=${t("Terrain")} options=${[{ value: "", label: t("None") }, ...grounds]} ...${lasts.choice("terrain")} />
        </div>
        <${Switch} label=${t("Concentration")} ...${lasts.flag("concentration")} />`
    }`;
}

/** @param {Props} props */
function Multiattack({ ability, sheet }) {
  const /** @type {Json[]} */ attacks = [...sheet.weapons, ...sheet.abilities];
  const names = attacks.filter((one) => one.name && one !== ability.now).map(({ name }) => name);
  if (!names.length && !ability.now.multiattack?.length) return null;
  /** @param {Form} part */
  const fields = (part) => html`<div class="sheet-grid">
    <${Select} label=${t("Attack")} ...${part.choice("name")}
      options=${[...new Set([...names, part.now.name])].map((value) => ({ value, label: localName(value) }))} />
    <${NumberField} label=${t("How many")} ...${TIMES} ...${part.input("count")} />
  </div>`;
  return html`<${EditableList} form=${ability} of="multiattack" most=${10} blank=${{ name: names[0], count: 1 }}
    add=${t("Add an attack to a multiattack")} fields=${fields} />`;
}

/** The fields for what a target suffers, which abilities and weapons share. */

import { formatList, formatPercent, t } from "../../i18n.js";
import { html, LengthField, NumberField, optionsOf, Select, Switch, TextField, useQuery } from "../../ui/index.js";
import { ConditionSelect, DURATIONS, ModifiersField } from "../effects/condition-fields.js";
import { PulseFields } from "../effects/pulses.js";
import { DamageTypeSelect } from "../sheet/damage-types.js";
import { COUNT, DiceField, EditableList, partOf } from "../sheet/fields.js";
import { SAVES, statLabel } from "../sheet/stats.js";

/** @import { Json } from "../../net/types.js" */
/** @import { Form } from "../sheet/fields.js" */

export const NEW_SAVE = { stat: "dexterity", dc: 12, halves: true };

/** A switch for a part that a record may lack. @param {{form: Form, of: string, blank: Json, label: string}} props */
export function PartSwitch({ form, of, blank, label }) {
  return html`<${Switch} label=${label} checked=${Boolean(form.now[of])}
    onChange=${(/** @type {boolean} */ on) => form.change({ [of]: on ? blank : null })} />`;
}

/** @param {{save: Form}} props */
export function SaveFields({ save }) {
  const { stat, dc } = save.now;
  const stats = [...new Set([...Object.keys(SAVES), stat])];
  const chances = useQuery({ type: "save_chances", dc })?.map(({ bonus, chance }) =>
    t("{chance} with +{bonus}", { chance: formatPercent(chance), bonus }),
  );
  return html`<div class="sheet-grid wide">
      <${Select} label=${t("Bonus to the save")} ...${save.choice("stat")}
        options=${stats.map((value) => ({ value, label: statLabel(value) || t("No bonus") }))} />
      <${NumberField} label=${t("Difficulty of the save")} integer min=${0} max=${1000} ...${save.input("dc")} />
    </div>
    <p class="hint">${chances ? t("It is passed by {chances}.", { chances: formatList(chances) }) : "\u00a0"}</p>
    <${Switch} label=${t("Half damage if it is passed")} ...${save.flag("halves")} />`;
}

/** @param {{form: Form}} props */
export function DamageFields({ form }) {
  return html`<${DiceField} label=${t("Damage")} ...${form.input("damage")} />
    <${DamageTypeSelect} ...${form.choice("damage_type")} />`;
}

/** @param {{form: Form}} props */
export function MoreDamage({ form }) {
  const fields = (/** @type {Form} */ item) => html`<div class="sheet-grid"><${DamageFields} form=${item} /></div>`;
  return html`<${EditableList} form=${form} of="more_damage" most=${5} blank=${{ damage: "1d6" }}
    add=${t("Add damage of another type")} fields=${fields} />`;
}

/** @param {{effect: Form, sheet: Json}} props */
function EffectFields({ effect, sheet }) {
  const { rounds, turns, until, of, condition, modifiers = {}, pulses = [] } = effect.now;
  const lasts = rounds ? "rounds" : turns ? "turns" : (until ?? "open");
  const isCounted = lasts === "rounds" || lasts === "turns";
  /** @param {string} chosen */
  const setDuration = (chosen) =>
    effect.change({
      rounds: chosen === "rounds" ? 1 : null,
      turns: chosen === "turns" ? 1 : null,
      until: chosen === "start" || chosen === "end" ? chosen : null,
      of: null,
    });
  const owners = optionsOf({ target: t("The target"), user: t("The user") });
  return html`<${ConditionSelect} value=${condition ?? null} onChange=${effect.choice("condition").onChange} />
    <${TextField} label=${t("Name of the effect")} ...${effect.input("name")} maxlength="120" />
    <${Select} label=${t("Lasts")} value=${lasts} options=${DURATIONS} onChange=${setDuration} />
    <div class="sheet-grid wide">
      ${isCounted && html`<${NumberField} key=${lasts} label=${t("How many")} ...${COUNT} ...${effect.input(lasts)} />`}
      ${
        (turns || until) &&
        html`<${Select} label=${t("Whose turn")} options=${owners} ...${effect.choice("of")} value=${of ?? "target"} />`
      }
    </div>
    <${Switch} label=${t("Concentration")} ...${effect.flag("concentration")} />
    <${ModifiersField} value=${modifiers} onChange=${effect.choice("modifiers").onChange} />
    <${PulseFields} pulses=${pulses} stats=${Object.keys(SAVES)} onChange=${effect.choice("pulses").onChange}
      resources=${sheet.resources.map((/** @type {Json} */ { name }) => name)} />`;
}

/** A push, a fall and an effect. @param {{form: Form, sheet: Json}} props */
export function AftermathFields({ form, sheet }) {
  return html`<${LengthField} label=${t("Pushes by")} hint=${t("Less than 0 pulls.")} min=${-1000} ...${form.input("push")} value=${form.now.push ?? 0} />
    <${Switch} label=${t("Knocks prone")} ...${form.flag("prone")} />
    <${PartSwitch} form=${form} of="effect" blank=${{ rounds: 1 }} label=${t("Gives a condition or an effect")} />
    ${form.now.effect && html`<${EffectFields} effect=${partOf(form, "effect")} sheet=${sheet} />`}`;
}

/** @param {{form: Form, sheet: Json}} props */
export function OnHit({ form, sheet }) {
  /** @param {Form} impact */
  const fields = (
    impact,
  ) => html`<${PartSwitch} form=${impact} of="save" blank=${NEW_SAVE} label=${t("Saving throw")} />
    ${impact.now.save && html`<${SaveFields} save=${partOf(impact, "save")} />`}
    <div class="sheet-grid"><${DamageFields} form=${impact} /></div>
    <${AftermathFields} form=${impact} sheet=${sheet} />`;
  return html`<${EditableList} form=${form} of="on_hit" most=${5} blank=${{}} add=${t("Add what follows a hit")} fields=${fields} />`;
}

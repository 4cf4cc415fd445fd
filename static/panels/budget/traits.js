/** What the GM sets about how one model moves: its posture, load, build and luck. */

import { t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import {
  Dialog,
  html,
  NumberField,
  openDialog,
  optionsOf,
  Section,
  Segmented,
  Select,
  Switch,
} from "../../ui/index.js";
import { RiderOrMount } from "../fight/rider-or-mount.js";
import { useEdits } from "../sheet/edits.js";
import { bind, partOf } from "../sheet/fields.js";

/** @import { Model } from "../../net/types.js" */

const NEW_BUILD = {
  height_cm: 185,
  weight: 80,
  carried: 0,
  quickness: 0,
  strength: 0,
  armour_penalty: 0,
  manoeuvre: 0,
};
const BUILD_FIELDS = {
  height_cm: { label: t("Body height"), unit: "cm", min: 1, max: 10_000 },
  weight: { label: t("Body weight"), min: 0.01, max: 1_000_000 },
  carried: { label: t("Carried weight"), min: 0, max: 1_000_000 },
  quickness: { label: t("Quickness bonus"), min: -500, max: 500 },
  strength: { label: t("Strength bonus"), min: -500, max: 500 },
  armour_penalty: { label: t("Armour penalty"), min: 0, max: 500 },
  manoeuvre: { label: t("Manoeuvre bonus"), min: -200, max: 200, integer: true },
};

const POSTURES = optionsOf({ standing: t("Standing"), kneeling: t("Kneeling"), prone: t("Prone") });
const LOADS = optionsOf({
  none: t("No load"),
  light: t("Light load"),
  medium: t("Medium load"),
  heavy: t("Heavy load"),
  full: t("Full load"),
});
const SKILLS = optionsOf({ best: t("Whichever is better"), athletics: t("Athletics"), acrobatics: t("Acrobatics") });

/** A ridden mount has the posture of its rider. @param {{form: import("../sheet/fields.js").Form, mount: boolean}} props */
function GmFields({ form, mount }) {
  const { now: traits, change } = form;
  const { budget } = view.value.rules;
  return html`${
    !mount &&
    html`<${Segmented} label=${t("Posture")} options=${POSTURES} value=${traits.prone ? "prone" : traits.kneeling ? "kneeling" : "standing"}
      onChange=${(/** @type {string} */ posture) => change({ prone: posture === "prone", kneeling: posture === "kneeling" })} />`
  }
    <${Switch} label=${t("Swims")} ...${form.flag("swims")} />
    <${Switch} label=${t("Has climbing support")} ...${form.flag("climbs")} />
    <${Switch} label=${t("Has a bonus action")} ...${form.flag("has_bonus_action")} />
    <${Section} title=${t("Speed pool")} folded=${budget !== "pool"}>
      <${Select} label=${t("Load")} options=${LOADS} ...${form.choice("load")} />
      <div class="columns">
        <${NumberField} label=${t("Penalty for wounds")} integer min=${0} max=${3} ...${form.input("wounded")} />
        <${NumberField} label=${t("Penalty for poison or spells")} integer min=${0} max=${3} ...${form.input("afflicted")} />
      </div>
    <//>
    <${Section} title=${t("Pace and burden")} folded=${budget !== "pace"}>
      <${Switch} label=${t("Work out the base rate from a build")} checked=${Boolean(traits.build)}
        onChange=${(/** @type {boolean} */ on) => change({ build: on ? NEW_BUILD : null })} />
      <div class="columns">
        ${traits.build && Object.entries(BUILD_FIELDS).map(([name, field]) => html`<${NumberField} ...${field} ...${partOf(form, "build").input(name)} />`)}
      </div>
    <//>
    <${Section} title=${t("Luck points")} folded=${budget !== "pace"}>
      <div class="columns">
        <${NumberField} label=${t("Luck points")} integer min=${0} max=${1000} ...${form.input("luck")} />
        <${NumberField} label=${t("At most")} integer optional min=${0} max=${1000} ...${form.input("max_luck")} />
        <${NumberField} label=${t("Luck per level")} placeholder=${view.value.rules.luck_per_level} integer optional min=${0} max=${1000}
          ...${form.input("luck_per_level")} />
      </div>
    <//>`;
}

/** @param {{model: Model, close: () => void}} props */
function TraitsDialog({ model, close }) {
  const { mount, pickMount, now: traits, change, save } = useEdits(model);
  const form = bind(traits, change);
  const pickSkill = async () =>
    traits.check_with === model.check_with ||
    (await send({ type: "check_with", model: model.id, skill: traits.check_with ?? "best" }))?.legal;
  const submit = async () => (await (isGm ? save() : pickSkill())) && close();
  return html`<${Dialog} title=${t("How {name} moves", { name: model.name })} onClose=${close} onSubmit=${submit}>
    ${isGm && html`<${RiderOrMount} model=${model} mount=${mount} onChange=${pickMount} />`}
    ${
      !mount &&
      html`<${Select} label=${t("Climbs and drops with")} options=${SKILLS} ...${form.choice("check_with")} />`
    }
    ${isGm && html`<${GmFields} key=${mount} ...${{ form, mount }} />`}
  <//>`;
}

/** @param {Model} model */
export const openTraits = (model) => openDialog((close) => html`<${TraitsDialog} model=${model} close=${close} />`);

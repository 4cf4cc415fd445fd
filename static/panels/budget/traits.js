/** What the GM sets about how one model moves: its posture, load, build and luck. */

import { t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { Dialog, html, NumberField, openDialog, Section, Segmented, Select, Switch } from "../../ui/index.js";
import { RiderOrMount } from "../fight/rider-or-mount.js";
import { useEdits } from "../sheet/edits.js";

/** @import { Json, Model } from "../../net/types.js" */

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

/** @type {(labels: Record<string, string>) => {value: string, label: string}[]} */
const options = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));
const POSTURES = options({ standing: t("Standing"), kneeling: t("Kneeling"), prone: t("Prone") });
const LOADS = options({
  none: t("No load"),
  light: t("Light load"),
  medium: t("Medium load"),
  heavy: t("Heavy load"),
  full: t("Full load"),
});
const SKILLS = options({ best: t("Whichever is better"), athletics: t("Athletics"), acrobatics: t("Acrobatics") });

/** @typedef {{traits: Json, change: (fields: Json) => void}} Part */

/** @type {(props: Part, name: string) => Json} */
const bound = ({ traits, change }, name) => ({
  value: traits[name],
  onInput: (/** @type {unknown} */ value) => change({ [name]: value }),
});

/** @param {Part & {name: string, label: string, hint?: string}} props */
const Flag = ({ traits, change, name, label, hint }) =>
  html`<${Switch} label=${label} hint=${hint} checked=${traits[name]} onChange=${(/** @type {boolean} */ on) => change({ [name]: on })} />`;

/** A ridden mount has the posture of its rider. @param {Part & {mount: boolean}} props */
function GmFields({ mount, ...part }) {
  const { traits, change } = part;
  const { budget } = view.value.rules;
  const build = {
    traits: traits.build,
    change: (/** @type {Json} */ fields) => change({ build: { ...traits.build, ...fields } }),
  };
  return html`${
    !mount &&
    html`<${Segmented} label=${t("Posture")} options=${POSTURES} value=${traits.prone ? "prone" : traits.kneeling ? "kneeling" : "standing"}
      onChange=${(/** @type {string} */ posture) => change({ prone: posture === "prone", kneeling: posture === "kneeling" })} />`
  }
    <${Flag} ...${part} name="swims" label=${t("Swims")} />
    <${Flag} ...${part} name="climbs" label=${t("Has climbing support")} />
    <${Flag} ...${part} name="has_bonus_action" label=${t("Has a bonus action")} />
    <${Section} title=${t("Speed pool")} folded=${budget !== "pool"}>
      <${Select} label=${t("Load")} options=${LOADS} value=${traits.load} onChange=${(/** @type {string} */ load) => change({ load })} />
      <div class="columns">
        <${NumberField} label=${t("Penalty for wounds")} integer min=${0} max=${3} ...${bound(part, "wounded")} />
        <${NumberField} label=${t("Penalty for poison or spells")} integer min=${0} max=${3} ...${bound(part, "afflicted")} />
      </div>
    <//>
    <${Section} title=${t("Pace and burden")} folded=${budget !== "pace"}>
      <${Switch} label=${t("Work out the base rate from a build")} checked=${Boolean(traits.build)}
        onChange=${(/** @type {boolean} */ on) => change({ build: on ? NEW_BUILD : null })} />
      <div class="columns">
        ${traits.build && Object.entries(BUILD_FIELDS).map(([name, field]) => html`<${NumberField} ...${field} ...${bound(build, name)} />`)}
      </div>
    <//>
    <${Section} title=${t("Luck points")} folded=${budget !== "pace"}>
      <div class="columns">
        <${NumberField} label=${t("Luck points")} integer min=${0} max=${1000} ...${bound(part, "luck")} />
        <${NumberField} label=${t("At most")} integer optional min=${0} max=${1000} ...${bound(part, "max_luck")} />
        <${NumberField} label=${t("Luck per level")} placeholder=${view.value.rules.luck_per_level} integer optional min=${0} max=${1000}
          ...${bound(part, "luck_per_level")} />
      </div>
    <//>`;
}

/** @param {{model: Model, close: () => void}} props */
function TraitsDialog({ model, close }) {
  const { mount, pickMount, now: traits, change, save } = useEdits(model);
  const pickSkill = async () =>
    traits.check_with === model.check_with ||
    (await send({ type: "check_with", model: model.id, skill: traits.check_with ?? "best" }))?.legal;
  const submit = async () => (await (isGm ? save() : pickSkill())) && close();
  return html`<${Dialog} title=${t("How {name} moves", { name: model.name })} onClose=${close} onSubmit=${submit}>
    ${isGm && html`<${RiderOrMount} model=${model} mount=${mount} onChange=${pickMount} />`}
    ${
      !mount &&
      html`<${Select} label=${t("Climbs and drops with")} options=${SKILLS} value=${traits.check_with}
        onChange=${(/** @type {string} */ skill) => change({ check_with: skill })} />`
    }
    ${isGm && html`<${GmFields} key=${mount} ...${{ traits, change, mount }} />`}
  <//>`;
}

/** @param {Model} model */
export const openTraits = (model) => openDialog((close) => html`<${TraitsDialog} model=${model} close=${close} />`);

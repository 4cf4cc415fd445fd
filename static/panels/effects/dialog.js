/** The GM puts an effect on one or more models. */

import { allModels, modelById, modelsOf } from "../../board/bases.js";
import { formatList, t } from "../../i18n.js";
import { send } from "../../net/session.js";
import {
  Dialog,
  html,
  NumberField,
  openDialog,
  Section,
  Select,
  Switch,
  TextField,
  useRecord,
} from "../../ui/index.js";
import { RiderOrMount } from "../fight/rider-or-mount.js";
import { statsOf } from "../sheet/stats.js";
import { ConditionSelect, DURATIONS, ModifiersField } from "./condition-fields.js";
import { PulseFields } from "./pulses.js";

/** @import { Model } from "../../net/types.js" */
/** @import { Pulse } from "./pulses.js" */

const NAMES = [t("Bleeding"), t("Blessed"), t("Burning")];

const BLANK = {
  name: "",
  condition: /** @type {string | null} */ (null),
  modifiers: /** @type {Record<string, number>} */ ({}),
  lasts: "open",
  count: 3,
  of: "",
  source: "",
  concentration: false,
  secret: false,
  mount: false,
  pulses: /** @type {Pulse[]} */ ([]),
};

/** @param {typeof BLANK} form */
function durationOf({ lasts, count, of }) {
  if (lasts === "open") return {};
  if (lasts === "rounds") return { rounds: count };
  return {
    of: of || null,
    ...(lasts === "turns" ? { turns: count } : { until: /** @type {"start" | "end"} */ (lasts) }),
  };
}

/** @param {{models: Model[], close: () => void}} props */
function EffectDialog({ models, close }) {
  const [form, set] = useRecord(BLANK);
  const everybody = [
    { value: "", label: t("The bearer") },
    ...allModels.value.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const source = modelById(form.source);
  const stats = statsOf(models);
  /** @type {string[]} */
  const resources = [
    ...new Set(
      (source ? [source] : models).flatMap((payer) =>
        (payer.resources ?? []).map((/** @type {{name: string}} */ { name }) => name),
      ),
    ),
  ];
  const inPlay = allModels.value.flatMap((model) =>
    model.effects.flatMap((effect) => (effect.condition ? [] : effect.name)),
  );

  const apply = async () => {
    const { name, condition, modifiers, concentration, secret, mount } = form;
    // The source may have been changed since a resource was chosen.
    const pulses = form.pulses.map((pulse) =>
      resources.includes(pulse.resource) ? pulse : { ...pulse, resource: resources[0] },
    );
    const effect = {
      name: name.trim(),
      condition,
      modifiers,
      ...durationOf(form),
      pulses,
      source: source?.id,
      concentration,
      secret,
      mount,
    };
    for (const { id } of models) if (!(await send({ type: "add_effect", model: id, ...effect }))?.legal) return;
    close();
  };
  const title = t("An effect on {names}", { names: formatList(models.map((model) => model.name)) });
  return html`<${Dialog} title=${title} submit=${t("Apply")} onSubmit=${apply} onClose=${close}>
    ${models.length === 1 && html`<${RiderOrMount} model=${models[0]} mount=${form.mount} onChange=${set("mount")} />`}
    <${TextField} label=${t("Name")} value=${form.name} onInput=${set("name")} list="effect-names"
      required=${!form.condition} pattern=${".*\\S.*"} maxlength="120" autofocus />
    <datalist id="effect-names">${[...new Set([...inPlay, ...NAMES])].map((name) => html`<option value=${name} />`)}</datalist>
    <${ConditionSelect} value=${form.condition} onChange=${set("condition")} />
    <${Select} label=${t("Source")} hint=${t("Whom the condition comes from. Pays the upkeep, and holds the Concentration.")}
      value=${form.source} options=${everybody} onChange=${set("source")} />
    <${Select} label=${t("Lasts")} value=${form.lasts} options=${DURATIONS} onChange=${set("lasts")} />
    ${
      form.lasts !== "open" &&
      html`<div class="columns">
        ${
          ["turns", "rounds"].includes(form.lasts) &&
          html`<${NumberField} label=${t("How many")} integer min=${1} max=${10000} value=${form.count} onInput=${set("count")} />`
        }
        ${form.lasts !== "rounds" && html`<${Select} label=${t("Whose turn")} value=${form.of} options=${everybody} onChange=${set("of")} />`}
      </div>`
    }
    <${Section} title=${t("Each turn")}>
      <${PulseFields} pulses=${form.pulses} stats=${stats} resources=${resources} onChange=${set("pulses")} />
    <//>
    <${Section} title=${t("Modifiers")}>
      <${ModifiersField} value=${form.modifiers} stats=${stats} onChange=${set("modifiers")} />
    <//>
    <${Switch} label=${t("Concentration")} checked=${form.concentration} onChange=${set("concentration")} />
    <${Switch} label=${t("Hide from the players")} checked=${form.secret} onChange=${set("secret")} />
  <//>`;
}

/** @param {string[]} ids */
export function openEffectDialog(ids) {
  const models = modelsOf(ids);
  return openDialog((close) => html`<${EffectDialog} models=${models} close=${close} />`);
}

// What the GM does to everybody under a template: a save, damage, an effect, or all three.
import { useState } from "preact/hooks";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { ConditionSelect } from "../../panels/effects/condition-fields.js";
import { saveOptions, statsOf } from "../../panels/sheet/stats.js";
import {
  Dialog,
  html,
  NumberField,
  openDialog,
  Section,
  Select,
  Switch,
  TextField,
  toast,
  togglerOf,
  useRecord,
} from "../../ui/index.js";
import { modelById } from "../bases.js";
import { nameOf } from "../models/base.js";

/** @import { Point } from "../../net/types.js" */
/** @typedef {import("../../net/types.js").TouchedModel} Touch */

/** @param {{touches: Touch[], origin: Point, close: () => void}} props */
function AreaDialog({ touches, origin, close }) {
  const [ids, setIds] = useState(touches.filter(({ sheltered }) => !sheltered).map(({ model }) => model));
  const [form, set] = useRecord({
    dc: null,
    stat: "",
    halves: true,
    damage: "",
    effect: "",
    condition: null,
    rounds: null,
  });
  /** @param {keyof typeof form} name */
  const field = (name) => ({ value: form[name], onInput: set(name) });
  const models = touches.flatMap(({ model }) => modelById(model) ?? []);

  const apply = async () => {
    const { dc, stat, halves, damage, effect, condition, rounds } = form;
    if (!ids.length) return toast(t("Choose at least one model."), { kind: "error" });
    const save = dc === null ? null : { dc, stat, halves };
    const ruling = await send({
      type: "affect_area",
      models: ids,
      save,
      damage: damage.trim() || null,
      effect: effect.trim(),
      condition,
      rounds,
      origin,
    });
    if (ruling?.legal) close();
  };

  return html`<${Dialog} title=${t("Apply to them")} submit=${t("Apply")} onSubmit=${apply} onClose=${close}>
    <${TextField} label=${t("Damage")} name="damage" placeholder="3d6" ...${field("damage")} autofocus />
    <div class="columns">
      <${NumberField} label=${t("Difficulty of the save")} optional integer min=${0} max=${1000} ...${field("dc")} />
      <${Select} label=${t("Bonus to the save")} value=${form.stat} options=${saveOptions(statsOf(models))} onChange=${set("stat")} />
    </div>
    ${form.dc !== null && html`<${Switch} label=${t("A save only halves the damage")} checked=${form.halves} onChange=${set("halves")} />`}
    <${ConditionSelect} value=${form.condition} onChange=${set("condition")} />
    <div class="columns">
      <${TextField} label=${t("Effect")} maxlength="120" ...${field("effect")} />
      ${view.value.round !== null && html`<${NumberField} label=${t("Rounds")} optional integer min=${1} max=${10000} ...${field("rounds")} />`}
    </div>
    <${Section} title=${t("Models")}>
      ${models.map(
        (model) => html`<${Switch} key=${model.id} label=${nameOf(model)} checked=${ids.includes(model.id)}
          onChange=${togglerOf(ids, model.id, setIds)} />`,
      )}
    <//>
  <//>`;
}

/** @param {Touch[]} touches @param {Point} origin */
export const openAreaDialog = (touches, origin) =>
  openDialog((close) => html`<${AreaDialog} touches=${touches} origin=${origin} close=${close} />`);

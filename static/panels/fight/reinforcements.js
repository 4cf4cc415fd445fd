/** Bringing models into a fight that is under way. */

import { useState } from "preact/hooks";
import { allModels, modelsOf } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { Button, Dialog, html, NumberField, openDialog, Section, Select, Switch, togglerOf } from "../../ui/index.js";
import { Portrait } from "../models/portrait.js";
import { combat } from "./turns.js";

/** @import { Place } from "./turns.js" */

const bystanders = () => allModels.value.filter((model) => !view.value.order.includes(model.id) && !model.defeated);

export function Bystanders() {
  const models = bystanders();
  if (!models.length) return null;
  return html`<${Section} title=${t("Not in the fight")}>
    <ul class="list">
      ${models.map(
        (model) => html`<li key=${model.id}>
          <${Portrait} model=${model} /><span class="grow truncate">${model.name}</span>
          <${Button} small icon="plus" onClick=${() => openJoining([model.id])}>${t("Join the fight")}<//>
        </li>`,
      )}
    </ul>
  <//>`;
}

/** @param {string[]} first The models that are ticked to begin with. */
export function openJoining(first) {
  const sides = modelsOf(first).map((model) => model.side);
  return openDialog((close) => {
    const [models, setModels] = useState(first);
    const [share, setShare] = useState(/** @type {string | null} */ (null));
    const [initiative, setInitiative] = useState(/** @type {number | null} */ (null));
    const places = modelsOf(combat.value?.places.map((/** @type {Place} */ place) => place.models[0]) ?? []);
    const options = [
      { value: null, label: t("By initiative") },
      ...places.map(({ id, name }) => ({ value: id, label: t("Together with {name}", { name }) })),
    ];

    const submit = async () =>
      !models.length || (await send({ type: "join_combat", models, share, initiative }))?.legal;
    return html`<${Dialog} title=${t("Reinforcements")} submit=${t("Join the fight")} onClose=${close}
      onSubmit=${async () => (await submit()) && close()}>
      ${bystanders()
        .filter((model) => sides.includes(model.side))
        .map(
          ({ id, name }) =>
            html`<${Switch} key=${id} label=${name} checked=${models.includes(id)} onChange=${togglerOf(models, id, setModels)} />`,
        )}
      <${Select} label=${t("Place in the order")} hint=${t("If that place has gone by, they first act in the next round.")}
        value=${share} options=${options} onChange=${setShare} />
      ${
        share === null &&
        html`<${NumberField} label=${t("Initiative")} optional min=${-1000} max=${1000} placeholder=${t("Roll for me")}
          value=${initiative} onInput=${setInitiative} />`
      }
    <//>`;
  });
}

/** The board as a readable list. */

import { useState } from "preact/hooks";
import { allModels, centreOf } from "../../board/bases.js";
import { showOnBoard } from "../../board/uncover.js";
import { formatLength, localName, t } from "../../i18n.js";
import { isGm, view } from "../../net/session.js";
import { hovered, selection } from "../../state.js";
import { Badge, Button, Empty, html, matches, Section, TextField } from "../../ui/index.js";
import { playerOf, sideName, states, whereabouts } from "./describe.js";
import { addModel } from "./form.js";
import { Portrait } from "./portrait.js";

/** @import { Model } from "../../net/types.js" */

const SEARCH_FROM = 12;

export function ModelList() {
  const [search, setSearch] = useState("");
  const add = isGm && html`<${Button} icon="plus" onClick=${() => void addModel()}>${t("Add a model")}<//>`;
  if (!allModels.value.length) {
    const text = isGm ? t("Add one here, or several from the Library.") : t("The GM is still setting the scene.");
    return html`<${Empty} icon="model" title=${t("No models yet")} text=${text}>${add}<//>`;
  }
  const found = allModels.value.filter((model) => matches(search, model.name));
  const sides = [...new Set(found.toSorted((a, b) => Number(b.pc) - Number(a.pc)).map((model) => model.side))];
  return html`${add}
    ${
      (allModels.value.length >= SEARCH_FROM || search) &&
      html`<${TextField} type="search" hideLabel label=${t("Find a model")} placeholder=${t("Find a model")}
        value=${search} onInput=${setSearch} />`
    }
    ${!found.length && html`<p class="muted">${t("No model has that name.")}</p>`}
    ${sides.map(
      (side) => html`<${Section} key=${side} title=${sideName(side)}>
        <ul class="model-list">
          ${found.filter((model) => model.side === side).map((model) => html`<${Row} key=${model.id} model=${model} />`)}
        </ul>
      <//>`,
    )}`;
}

/** @param {{model: Model}} props */
function Row({ model }) {
  const select = () => {
    selection.value = [model.id];
    showOnBoard(centreOf(model));
  };
  const hover = (/** @type {string | null} */ id) => () => {
    hovered.value = id;
  };
  const effects = model.effects.map((effect) => localName(effect.name));
  const facts = [playerOf(model)?.name, ...states(model), ...effects].filter(Boolean);
  return html`<li>
    <button type="button" class="model-row row" aria-pressed=${selection.value.includes(model.id)} onClick=${select}
      onMouseEnter=${hover(model.id)} onMouseLeave=${hover(null)}>
      <${Portrait} model=${model} />
      <span class="grow">
        <strong>${model.name}</strong>
        ${facts.length > 0 && html`<span class="hint">${facts.join(" · ")}</span>`}
        <span class="hint">${whereabouts(model)}</span>
      </span>
      ${
        view.value.active.includes(model.id) &&
        html`<${Badge} tone="accent" icon="play">${typeof model.left === "number" ? formatLength(model.left) : t("Its turn")}<//>`
      }
    </button>
  </li>`;
}

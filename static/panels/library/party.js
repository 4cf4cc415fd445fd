/** Taking the party, and its players, on to the next encounter. */

import { useState } from "preact/hooks";
import { allModels } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { view } from "../../net/session.js";
import { Dialog, html, openDialog, Select, Switch } from "../../ui/index.js";
import { summaryOf } from "./shelf.js";

/** @import { Json } from "../../net/types.js" */

const EDGES = [
  { value: "", label: t("By the characters there, or in the middle") },
  { value: "left", label: t("On the left") },
  { value: "right", label: t("On the right") },
  { value: "top", label: t("At the top") },
  { value: "bottom", label: t("At the bottom") },
];

/** @param {string} [wanted] The table to offer first. */
export async function moveParty(wanted) {
  const [saved, ready] = await Promise.all([api.get("/tables"), api.get("/maps")]);
  const others = saved.tables.filter(
    (/** @type {Json} */ { id, archived, damaged }) => id !== boot.table && !archived && !damaged,
  );
  const options = [
    ...others.map((/** @type {Json} */ { id, name }) => ({ value: `table ${id}`, label: name })),
    ...ready.maps.map((/** @type {Json} */ { id, name }) => ({
      value: `map ${id}`,
      label: t("New: {name}", { name }),
    })),
  ];
  const party = allModels.peek().filter((model) => model.pc || view.peek().claims[model.id]);
  const sides = new Set(party.map((model) => model.side));
  const company = allModels.peek().filter((model) => sides.has(model.side));

  return openDialog((close) => {
    const [target, setTarget] = useState(wanted ? `table ${wanted}` : options[0]?.value);
    const [going, setGoing] = useState(party.map(({ id }) => id));
    const [alone, setAlone] = useState(true);
    const [edge, setEdge] = useState("");
    const go = async () => {
      const [kind, id] = target.split(/ (.*)/);
      const table = kind === "map" ? (await api.post(`/maps/${id}/tables`)).id : id;
      await api.post(tablePath("/party"), { table, models: going, replace: alone, edge: edge || null });
      location.assign(`/gm/${table}`);
    };
    /** @type {(id: string) => (on: boolean) => void} */
    const toggle = (id) => (on) => setGoing(on ? [...going, id] : going.filter((other) => other !== id));
    return html`<${Dialog} title=${t("Move the party on")} submit=${t("Go")} onClose=${close} onSubmit=${go}>
      <p>${t("The party keeps its wounds and resources. The players keep their seats, and their screens follow.")}</p>
      <${Select} label=${t("Next encounter")} value=${target} options=${options} onChange=${setTarget} />
      <${Select} label=${t("Where they arrive")} value=${edge} options=${EDGES} onChange=${setEdge} />
      ${company.map((model) => html`<${Switch} label=${model.name} hint=${summaryOf(model)} checked=${going.includes(model.id)} onChange=${toggle(model.id)} />`)}
      ${!company.length && html`<p class="notice">${t("No model here is a player character, so only the players move on.")}</p>`}
      <hr />
      <${Switch} label=${t("Take the places of the unclaimed characters there")} checked=${alone} onChange=${setAlone} />
    <//>`;
  });
}

import { useState } from "preact/hooks";
import { allModels } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { selection } from "../../state.js";
import { Button, html, IconButton, Slot } from "../../ui/index.js";
import { playerOf } from "../models/describe.js";
import { Portrait } from "../models/portrait.js";

/** @param {import("../../net/types.js").Model} model */
async function claim(model) {
  if (!(await send({ type: "claim", model: model.id }))?.legal) return;
  selection.value = [model.id];
}

/** Greets a player who has no character yet. The board stays in sight, and in use. */
export function ChooseCharacter() {
  const [watching, setWatching] = useState(false);
  const { you, description, solo } = view.value;
  if (watching || solo || you.models.length) return null;
  const free = allModels.value.filter((model) => model.pc && !playerOf(model));
  return html`<section class="claim floating stack" aria-labelledby="claim-title">
    <div class="row">
      <h2 id="claim-title" class="grow">${free.length ? t("Choose your character") : t("No character is free")}</h2>
      <${IconButton} icon="close" label=${t("Just watch")} onClick=${() => setWatching(true)} />
    </div>
    ${!free.length && html`<p class="muted">${t("You can watch until the GM gives you one.")}</p>`}
    ${free.length > 0 && description && html`<p class="muted">${description}</p>`}
    <div class="claim-choices">
      ${free.map(
        (model) => html`<${Button} key=${model.id} onClick=${() => claim(model)}>
          <${Portrait} model=${model} /><span class="truncate">${model.name}</span>
        <//>`,
      )}
    </div>
    ${free.length > 0 && html`<${Slot} name="welcome" />`}
  </section>`;
}

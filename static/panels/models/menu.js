/** A model's menu: on its card, and beside its base. */

import { centreOf, modelById, modelsOf, radiusOf } from "../../board/bases.js";
import { camera, toScreen } from "../../board/camera.js";
import { menuOf } from "../../board/model-menu.js";
import { focusBoard } from "../../board/uncover.js";
import { t } from "../../i18n.js";
import { isGm, send, view } from "../../net/session.js";
import { selection } from "../../state.js";
import { ping } from "../../tools/ping.js";
import { html, MenuGroup, MenuItem, OpenMenu, Slot } from "../../ui/index.js";
import { editModel } from "./form.js";
import { pickIcon } from "./icon-picker.js";

/** @import { Command, Model } from "../../net/types.js" */

/** Stops at the first that fails, whose toast says why. @param {Model[]} models @param {(model: string) => Command} commandFor */
async function sendForEach(models, commandFor) {
  for (const { id } of models) if (!(await send(commandFor(id)))?.legal) return;
}

/** @param {Model} model */
export const hasItems = (model) => isGm || view.value.you.models.includes(model.id);

/** The GM's long menu has what is seldom needed in groups. A player's is short enough as it is. @param {{model: Model}} props */
export function ModelItems({ model }) {
  const [first, fight, moves, more] = ["model-menu", "model-menu-fight", "model-menu-moves", "model-menu-more"].map(
    (name) => html`<${Slot} name=${name} model=${model} />`,
  );
  if (!isGm) {
    return html`${first}${fight}${moves}${more}
      <hr />
      <${MenuItem} icon="user" onClick=${() => send({ type: "release", model: model.id })}>${t("Give up this character")}<//>`;
  }
  return html`<${MenuItem} icon="edit" onClick=${() => editModel(model)}>${t("Edit")}<//>
    ${first}
    <hr />
    <${MenuGroup} icon="sword" label=${t("In a fight")}>${fight}<//>
    <${MenuGroup} icon="move" label=${t("Movement")}>${moves}<//>
    <${MenuGroup} icon="more" label=${t("More")}>${more}<${PictureItem} models=${[model]} /><//>
    <hr />
    <${Slot} name="models-menu" models=${[model]} />
    <${HideAndRemove} models=${[model]} />`;
}

/** For several models at once. @param {{models: Model[]}} props */
export function GmItems({ models }) {
  return html`<${Slot} name="models-menu" models=${models} />
    <${PictureItem} models=${models} />
    <${HideAndRemove} models=${models} />`;
}

/** @param {{models: Model[]}} props */
function PictureItem({ models }) {
  const changeIcon = async () => {
    const fields = await pickIcon(models[0]);
    if (fields) await sendForEach(models, (model) => ({ type: "edit_model", model, fields }));
  };
  return html`<${MenuItem} icon="image" onClick=${changeIcon}>${t("Choose a picture")}<//>`;
}

/** @param {{models: Model[]}} props */
function HideAndRemove({ models }) {
  const hidden = models.every((model) => model.hidden);
  return html`<${MenuItem} icon=${hidden ? "eye" : "eye-off"}
      onClick=${() => sendForEach(models, (model) => ({ type: "edit_model", model, fields: { hidden: !hidden } }))}>
      ${hidden ? t("Show to the players") : t("Hide from the players")}
    <//>
    <${MenuItem} icon="trash" danger onClick=${() => sendForEach(models, (model) => ({ type: "remove", model }))}>${t("Remove")}<//>`;
}

/** The base, as something that a menu can stand beside and give the focus back to. @param {Model} model */
function anchorAt(model) {
  const [[x, y], radius] = [toScreen(centreOf(model)), radiusOf(model) * camera.peek().scale];
  return {
    getBoundingClientRect: () => new DOMRect(x + radius, y - radius, 0, 2 * radius),
    focus: focusBoard,
  };
}

export function BoardMenu() {
  const model = modelById(menuOf.value);
  const close = () => {
    menuOf.value = null;
  };
  if (!model) return void close(); // It may have left the table, or slipped out of sight.
  const chosen = modelsOf(selection.value);
  return html`<${OpenMenu} label=${model.name} anchor=${anchorAt(model)} onClose=${close}>
    ${
      isGm && chosen.length > 1
        ? html`<${GmItems} models=${chosen} />`
        : html`<${Slot} name="board-menu" model=${model} />
          <${MenuItem} icon="ping" onClick=${() => ping(centreOf(model))}>${t("Ping")}<//>
          ${hasItems(model) && html`<hr /><${ModelItems} model=${model} />`}`
    }
  <//>`;
}

/** The GM's form for who a model is. Its fighting numbers are on its sheet. */

import { useState } from "preact/hooks";
import { allModels, squareSize } from "../../board/bases.js";
import { pickPoint } from "../../board/pick.js";
import { uncoverBoard } from "../../board/uncover.js";
import { t } from "../../i18n.js";
import { upload } from "../../net/api.js";
import { send, view } from "../../net/session.js";
import { activeTool, selection } from "../../state.js";
import {
  Button,
  Dialog,
  FileButton,
  html,
  LengthField,
  openDialog,
  Select,
  Switch,
  TextField,
} from "../../ui/index.js";
import { CmField } from "../rules/small-lengths.js";
import { SIZES, sideName } from "./describe.js";
import { pickIcon } from "./icon-picker.js";
import { Portrait } from "./portrait.js";

/** @import { Json, Model } from "../../net/types.js" */

const NEW_SIDE = Symbol("new side");

/** The side that a new character, or a new model of the GM's, most likely joins. @param {boolean} pc */
export function likelySide(pc) {
  const party = allModels.value.filter((model) => model.pc).map((model) => model.side);
  if (pc) return party.at(-1) ?? "heroes";
  return allModels.value.findLast(({ side }) => side !== "neutral" && !party.includes(side))?.side ?? "foes";
}

/** Asks who the model is, then where it stands. */
export async function addModel() {
  const blank = { name: "", side: likelySide(false), size: "medium", pc: false, hidden: false };
  const fields = await openDialog(
    (close) => html`<${ModelForm} title=${t("Add a model")} submit=${t("Place it")} model=${blank} close=${close}
      save=${(/** @type {Json} */ changes) => close({ ...blank, ...changes })} />`,
  );
  if (!fields) return;
  uncoverBoard();
  const at = await pickPoint(t("Choose where {name} stands.", { name: fields.name }), squareSize.peek());
  const ruling = at && (await send({ type: "add_model", fields: { ...fields, at } }));
  if (!ruling?.legal || !ruling.model) return;
  activeTool.value = "move";
  selection.value = [ruling.model];
}

/** Sends only what was changed, so that nothing which happens meanwhile is overwritten. @param {Model} model */
export function editModel(model) {
  return openDialog((close) => {
    /** @param {Json} fields */
    const save = async (fields) => (await send({ type: "edit_model", model: model.id, fields }))?.legal && close();
    return html`<${ModelForm} title=${t("Edit {name}", { name: model.name })} ...${{ model, save, close }} />`;
  });
}

/**
 * `more` draws further fields, from the model as it now stands and a setter for each field.
 * @param {{title: string, submit?: string, model: Json, save: (changes: Json) => unknown, close: () => void,
 *   more?: (now: Json, set: (field: string) => (value: unknown) => void) => unknown}} props
 */
export function ModelForm({ title, submit, model, save, close, more }) {
  const [changes, setChanges] = useState(/** @type {Json} */ ({}));
  const now = { ...model, ...changes };
  const [keepsSide, setKeepsSide] = useState(Boolean(model.name));
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    setChanges((earlier) => ({ ...earlier, [field]: value }));

  /** @param {string} side */
  const setSide = (side) => {
    set("side")(side);
    setKeepsSide(true);
  };
  /** A new model's side follows this switch until the GM picks one. @param {boolean} pc */
  const setPc = (pc) => {
    set("pc")(pc);
    if (!keepsSide) set("side")(pc ? likelySide(true) : model.side);
  };
  /** @param {File} file */
  const setPortrait = async (file) => set("portrait")((await upload("/pictures", { file })).hash);
  const setIcon = async () => {
    const fields = await pickIcon(now);
    setChanges((earlier) => ({ ...earlier, ...fields }));
  };

  return html`<${Dialog} title=${title} submit=${submit} onClose=${close} onSubmit=${() => save(changes)}>
    <${TextField} label=${t("Name")} value=${now.name} onInput=${set("name")} required maxlength="120" autofocus />
    <div class="columns">
      <${SideField} side=${now.side} onChange=${setSide} />
      <${Select} label=${t("Size")} value=${now.size} options=${SIZES} onChange=${set("size")} />
    </div>
    <div class="columns">
      <${LengthField} label=${t("Speed")} optional placeholder=${t("Default")} value=${now.speed} onInput=${set("speed")} />
      <${CmField} label=${t("Base diameter")} inches=${view.value.rules.inches} min=${0.1} max=${100} optional placeholder=${t("Default")}
        value=${now.base} onInput=${set("base")} />
    </div>
    ${more?.(now, set)}
    <${Switch} label=${t("Player character")} hint=${t("A player may claim it.")} checked=${now.pc} onChange=${setPc} />
    <${Switch} label=${t("Hide from the players")} checked=${now.hidden} onChange=${set("hidden")} />
    <div class="row wrap">
      <${Portrait} model=${now} />
      <${Button} small icon="model" onClick=${setIcon}>${t("Choose a picture")}<//>
      <${FileButton} small icon="image" accept="image/*" onFile=${setPortrait}>${t("Choose a portrait")}<//>
      ${now.portrait && html`<${Button} small kind="quiet" onClick=${() => set("portrait")(null)}>${t("Remove")}<//>`}
    </div>
    <${TextField} label=${t("Notes, for your eyes only")} multiline maxlength="4000" value=${now.notes} onInput=${set("notes")} />
  <//>`;
}

/** Offers the sides on the table, since a mistyped one would be everybody's enemy. @param {{side: string, onChange: (side: string) => void}} props */
export function SideField({ side, onChange }) {
  const [naming, setNaming] = useState(false);
  if (naming) {
    return html`<${TextField} label=${t("Name of the new side")} value=${side} onInput=${onChange} required maxlength="120" />`;
  }
  const present = allModels.value.map((model) => model.side);
  const sides = new Set([...present, likelySide(true), likelySide(false), side, "neutral"]);
  const options = [
    ...[...sides].map((value) => ({ value, label: sideName(value) })),
    { value: NEW_SIDE, label: t("A new side…") },
  ];
  /** @param {string | typeof NEW_SIDE} chosen */
  const choose = (chosen) => {
    setNaming(chosen === NEW_SIDE);
    onChange(chosen === NEW_SIDE ? "" : chosen);
  };
  return html`<${Select} label=${t("Side")} value=${side} options=${options} onChange=${choose} />`;
}

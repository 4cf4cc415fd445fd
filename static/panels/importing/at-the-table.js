/** Files that reach a running table: a map, its picture, a portrait or a roster. */

import { modelAt } from "../../board/bases.js";
import { eventPoint } from "../../board/camera.js";
import { t } from "../../i18n.js";
import { tablePath } from "../../net/api.js";
import { boot } from "../../net/boot.js";
import { send, view } from "../../net/session.js";
import { selection } from "../../state.js";
import { takeUp } from "../../tools/editor/state.js";
import { Button, Dialog, FileButton, html, openDialog } from "../../ui/index.js";
import { addFile } from "../campaign/add-scene.js";
import { openRoster } from "../library/roster.js";
import { reportAndOpen, showReport, withPicture } from "./report.js";
import { isPicture, mapAndPicture, PICTURES, transfer } from "./transfer.js";

/** @import { Json, Model } from "../../net/types.js" */

/** @param {Json | undefined} report @param {File} [picture] */
async function afterImport(report, picture) {
  if (!report) return;
  const whole = await withPicture(report, boot.table, picture);
  if (whole.warnings.length) await showReport(whole, boot.table, t("OK"));
  if (whole.needs === "scale") takeUp("scale");
}

/** @param {File} file */
export async function takePicture(file) {
  await afterImport(await transfer(tablePath("/picture"), file));
}

/** @param {File} file @param {string[]} models */
async function takePortrait(file, models) {
  const picture = await transfer("/pictures", file);
  if (!picture) return;
  for (const model of models) await send({ type: "edit_model", model, fields: { portrait: picture.hash } });
}

/** @param {File} file @param {File} [picture] */
async function makeTable(file, picture) {
  const made = await transfer("/tables", file, { not_a_map: () => openRoster(file) });
  if (made) await reportAndOpen(await withPicture(made, made.id, picture));
}

/** Asks what a file is for. @param {File} file @param {{picture?: File, model?: Model}} [more] */
export async function takeMap(file, { picture, model } = {}) {
  // A backup is a whole table, so there is nothing to ask.
  if (/\.zip$/i.test(file.name)) return makeTable(file);
  const replace = async () =>
    afterImport(await transfer(tablePath("/map"), file, { not_a_map: () => openRoster(file) }), picture);
  const selected = selection.peek();
  const uses = [
    model && {
      icon: "user",
      label: t("Make it the portrait of {name}", { name: model.name }),
      run: () => takePortrait(file, [model.id]),
    },
    model &&
      selected.length > 1 &&
      selected.includes(model.id) && {
        icon: "users",
        label: t("Make it the portrait of all selected models"),
        run: () => takePortrait(file, selected),
      },
    isPicture(file) && { icon: "image", label: t("Lay it under this map"), run: () => takePicture(file) },
    { icon: "map", label: t("Replace this map, and keep the models"), run: replace },
    { icon: "scenes", label: t("Add it as a scene"), run: () => addFile(file, picture) },
    { icon: "plus", label: t("Make a new table of it"), run: () => makeTable(file, picture) },
  ];
  const chosen = await openDialog(
    (close) => html`<${Dialog} title=${file.name} onClose=${close}>
      ${uses.map((use) => use && html`<${Button} class="import-use" icon=${use.icon} onClick=${() => close(use)}>${use.label}<//>`)}
    <//>`,
  );
  await chosen?.run();
}

/** Only a first guess, to spare a question: the server goes by content, and a roster sent as a map still opens. @param {File} file */
async function looksLikeRoster(file) {
  return (
    /\.(csv|tsv|txt|xlsx?|ods)$/i.test(file.name) ||
    /"(armor_class|hit_points|monster|prototypeToken)"\s*:/.test(await file.slice(0, 8192).text())
  );
}

/** @param {File[]} files @param {DragEvent} event */
export async function takeDropped(files, event) {
  const { file, picture } = mapAndPicture(files);
  const model = isPicture(file) ? modelAt(eventPoint(event)) : undefined;
  if (isPicture(file) && !model && view.peek().map.missing_picture) return takePicture(file);
  if (!isPicture(file) && (await looksLikeRoster(file))) return openRoster(file);
  return takeMap(file, { model, picture });
}

export function MissingPicture() {
  if (!view.value.map.missing_picture) return null;
  return html`<div class="floating row wrap import-ask">
    <span class="grow">${t("This map still lacks its picture.")}</span>
    <${Button} small kind="quiet" onClick=${() => send({ type: "set_picture", picture: null })}>${t("Do without")}<//>
    <${FileButton} small kind="primary" icon="image" accept=${PICTURES} onFile=${takePicture}>${t("Add the picture")}<//>
  </div>`;
}

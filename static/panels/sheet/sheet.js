/** A model's sheet. The GM edits it, and so does its player unless the sheets are locked. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { modelById } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { controls, isGm, view } from "../../net/session.js";
import { Dialog, html, openDialog, Tabs } from "../../ui/index.js";
import { showError } from "../../ui/toast.js";
import { Abilities } from "../abilities/list.js";
import { RiderOrMount } from "../fight/rider-or-mount.js";
import { useEdits } from "./edits.js";
import { bind } from "./fields.js";
import { Numbers, Traits } from "./pages.js";
import { Reader } from "./reader.js";
import { Resources } from "./resources.js";
import { Weapons } from "./weapons.js";

/** @import { Model } from "../../net/types.js" */
/** @typedef {Parameters<typeof showError>[0]} Complaint */

/** A page of a list has the name of that list's field. */
const PAGES = [
  { value: "numbers", label: t("Numbers"), component: Numbers },
  { value: "weapons", label: t("Weapons"), component: Weapons },
  { value: "abilities", label: t("Abilities"), component: Abilities },
  { value: "resources", label: t("Resources"), component: Resources },
  ...(isGm ? [{ value: "traits", label: t("Traits"), component: Traits }] : []),
];

/** @param {string} id */
export function openSheet(id) {
  const mayEdit = isGm || (controls(id) && view.value.rules.players_keep_sheets);
  return openDialog((close) => {
    const model = modelById(id);
    return model?.stats ? html`<${mayEdit ? Editor : Reader} ...${{ model, close }} />` : null;
  });
}

/** @param {{model: Model, close: () => void}} props */
function Editor({ model, close }) {
  const [page, setPage] = useState("numbers");
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const [complaint, setComplaint] = useState(/** @type {Complaint | null} */ (null));
  const { mount, pickMount, now, change, save } = useEdits(model);
  useEffect(() => void (complaint && showError(complaint)), [complaint]);
  const content = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that opened or closed an ability is gone, and the focus with it.
  useLayoutEffect(() => void (page === "abilities" && content.current?.querySelector("button")?.focus()), [opened]);

  /** Turns to the field at fault, which is told once it has been drawn. @param {Complaint} error */
  const turnTo = (error) => {
    const [, list, index] = error.field?.match(/^fields\.(weapons|abilities|resources)\[(\d+)]/) ?? [];
    if (list) setPage(list);
    if (list === "abilities") open(Number(index));
    setComplaint(error);
  };
  const submit = async () => (await save(turnTo)) && close();
  const Page = PAGES.find(({ value }) => value === page)?.component;
  return html`<${Dialog} title=${t("Sheet of {name}", { name: model.name })} onClose=${close} onSubmit=${submit}>
    <${RiderOrMount} model=${model} mount=${mount} onChange=${pickMount} />
    <${Tabs} label=${t("Sheet")} value=${page} options=${PAGES} onChange=${setPage}>
      <div ref=${content} class="sheet-page stack" key=${mount}><${Page} sheet=${bind(now, change)} ...${{ mount, opened, open }} /></div>
    <//>
  <//>`;
}

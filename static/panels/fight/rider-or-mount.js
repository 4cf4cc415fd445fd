/** Which of a mounted pair a dialog is about. */

import { localName, t } from "../../i18n.js";
import { html, Segmented } from "../../ui/index.js";

/** Nothing for a model on foot. @param {{model: import("../../net/types.js").Model, mount: boolean, onChange: (mount: boolean) => void}} props */
export function RiderOrMount({ model, mount, onChange }) {
  if (!model.riding) return null;
  const options = [
    { value: false, label: model.name },
    { value: true, label: localName(model.riding.name) || t("The mount") },
  ];
  return html`<${Segmented} label=${t("Rider or mount")} value=${mount} options=${options} onChange=${onChange} />`;
}

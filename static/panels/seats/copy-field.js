import { useRef } from "preact/hooks";
import { t } from "../../i18n.js";
import { Field, html, IconButton, toast } from "../../ui/index.js";

/** A link to hand on. @param {{label: string, value: string, hint?: string}} props */
export function CopyField({ label, value, hint }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  // A page on a home network has no clipboard API. The older command works there, on selected text.
  const copy = () => {
    input.current?.select();
    if (document.execCommand("copy")) toast(t("Link copied."), { kind: "done" });
  };
  return html`<${Field} label=${label} hint=${hint}>
    ${(/** @type {object} */ attributes) => html`<div class="row">
      <input ref=${input} class="input" readonly value=${value} onFocus=${() => input.current?.select()} ...${attributes} />
      <${IconButton} icon="copy" label=${t("Copy the link")} onClick=${copy} />
    </div>`}
  <//>`;
}

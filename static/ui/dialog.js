import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n.js";
import { Button, IconButton } from "./button.js";
import { TextField, useElementId } from "./field.js";
import { classes, html } from "./html.js";
import { liftOverlay } from "./overlay.js";
import { attempt } from "./toast.js";

/** @import { Children } from "./html.js" */

/**
 * A modal dialog, open for as long as it is rendered. With `onSubmit` it is a form: Enter submits it, and it gets
 * a Cancel button and one labelled `submit`. `actions` adds buttons to its foot.
 * @param {{title: string, onClose: () => void, onSubmit?: () => unknown, submit?: string, danger?: boolean,
 *   wide?: boolean, actions?: Children, children: Children}} props
 */
export function Dialog({ title, onClose, onSubmit, submit, danger, wide, actions, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [busy, setBusy] = useState(false);
  const titleId = useElementId();
  const writtenIn = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const hasWriting = () => writtenIn.current?.isConnected && writtenIn.current.value.trim();
  useLayoutEffect(() => {
    const dialog = element.current;
    /** @param {Event} event */
    const askBeforeLeaving = (event) => hasWriting() && event.preventDefault();
    addEventListener("beforeunload", askBeforeLeaving);
    dialog?.showModal();
    liftOverlay();
    return () => {
      removeEventListener("beforeunload", askBeforeLeaving);
      dialog?.close();
      liftOverlay();
    };
  }, []);

  /** @param {Event} event */
  const finish = async (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (busy || !onSubmit) return;
    setBusy(true);
    await attempt(onSubmit);
    setBusy(false);
  };
  /** @param {Event} event */
  const noteWriting = ({ target }) => {
    if (onSubmit && target instanceof HTMLTextAreaElement) writtenIn.current = target;
  };
  /** Escape, a phone's Back and the cross are easily pressed by mistake, so they ask before a long text is lost. */
  const dismiss = async () => {
    if (!hasWriting()) return onClose();
    // A browser does not always let a page refuse to close, but it may open again.
    if (!element.current?.open) element.current?.showModal();
    const question = { title: t("Discard what you have written?"), text: t("It has not been saved."), danger: true };
    if (await confirmDialog({ ...question, submit: t("Discard") })) onClose();
    else writtenIn.current?.focus();
  };
  return html`<dialog ref=${element} class=${classes("dialog", wide && "wide")} aria-labelledby=${titleId} onClose=${dismiss}>
    <${onSubmit ? "form" : "div"} class="dialog-frame" onSubmit=${finish} onInput=${noteWriting}>
      <h2 id=${titleId}>${title}</h2>
      <div class="dialog-body stack" tabindex=${onSubmit ? undefined : 0}>${children}</div>
      ${
        (actions || onSubmit) &&
        html`<div class="dialog-foot">
          ${actions}
          ${
            onSubmit &&
            html`<${Button} kind="quiet" onClick=${() => onClose()}>${t("Cancel")}<//>
              <${Button} type="submit" kind=${danger ? "danger" : "primary"} aria-busy=${busy}>${submit ?? t("Save")}<//>`
          }
        </div>`
      }
      <${IconButton} class="dialog-close" icon="close" label=${t("Close")} data-tip="" onClick=${dismiss} />
    <//>
  </dialog>`;
}

/**
 * Shows a dialog from anywhere. `content` gets the function that closes it, whose argument is the promise's result.
 * @param {(close: (result?: any) => void) => Children} content
 * @returns {Promise<any>}
 */
export function openDialog(content) {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    /** @param {unknown} [result] */
    const close = (result) => {
      render(null, host);
      host.remove();
      resolve(result);
    };
    const Content = () => content(close);
    render(html`<${Content} />`, host);
  });
}

/** Asks before something that cannot be undone. @param {{title: string, text: string, submit: string, danger?: boolean}} question */
export async function confirmDialog({ text, ...rest }) {
  const agreed = await openDialog(
    (close) => html`<${Dialog} ...${rest} onClose=${close} onSubmit=${() => close(true)}><p>${text}</p><//>`,
  );
  return agreed === true;
}

/**
 * Asks for a line of text. Gives undefined when cancelled.
 * @param {{title: string, label: string, value?: string, submit?: string, optional?: boolean, maxLength?: number}} question
 * @returns {Promise<string | undefined>}
 */
export function askText({ title, label, value = "", submit, optional, maxLength = 80 }) {
  return openDialog((close) => {
    const [text, setText] = useState(value);
    return html`<${Dialog} title=${title} submit=${submit} onClose=${close} onSubmit=${() => close(text.trim())}>
      <${TextField} label=${label} value=${text} onInput=${setText} required=${!optional} maxlength=${maxLength}
        pattern=${optional ? undefined : ".*\\S.*"} autofocus />
    <//>`;
  });
}

import { signal } from "@preact/signals";
import { render } from "preact";
import { t } from "../i18n.js";
import { ApiError } from "../net/api.js";
import { complainAt } from "./complaints.js";
import { html } from "./html.js";
import { Icon } from "./icons.js";
import { overlayPart } from "./overlay.js";

/** @typedef {{kind?: "info" | "done" | "refusal" | "error", action?: {label: string, run: () => unknown}}} Options */
/** @typedef {Options & {text: string}} Toast */

const ICONS = { info: "info", done: "check", refusal: "refused", error: "warning" };
const SHOWN = 3;

const toasts = signal(/** @type {Toast[]} */ ([]));

/** @param {Toast} gone */
function dismiss(gone) {
  toasts.value = toasts.peek().filter((other) => other !== gone);
}

/** Shows a passing message, for longer if there is more to read or to decide. @param {string} text @param {Options} [options] */
export function toast(text, options = {}) {
  const added = { text, ...options };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), added].slice(-SHOWN);
  setTimeout(() => dismiss(added), 3000 + 50 * text.length + (options.action ? 5000 : 0));
}

/** Shows one of the server's errors beside the control that it is about, or else as a toast. @param {{plain: string, field?: string | null}} error */
export function showError({ plain, field }) {
  if (!field || !complainAt(field, plain)) toast(plain, { kind: "error" });
}

/** Only a fault of the page's own goes to the console too. @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof ApiError)) console.error(error);
  showError(error instanceof ApiError ? error : { plain: t("Something went wrong on this page.") });
}

// A failed request is told to the user even where its caller does not wait for it.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  showError(event.reason);
});

/**
 * Runs something that may fail, such as an API call. A failure is shown, and gives undefined.
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    showFailure(error);
    return undefined;
  }
}

function Toasts() {
  return toasts.value.map((shown) => {
    const { text, kind = "info", action } = shown;
    const act = () => {
      dismiss(shown);
      attempt(() => action?.run());
    };
    return html`<div class="toast ${kind}" key=${text}>
      <${Icon} name=${ICONS[kind]} />
      <p>${text}</p>
      ${action && html`<button type="button" class="button small" onClick=${act}>${action.label}</button>`}
      <button type="button" class="button quiet square small" aria-label=${t("Dismiss")} onClick=${() => dismiss(shown)}>
        <${Icon} name="close" size=${16} />
      </button>
    </div>`;
  });
}

const region = overlayPart("toasts");
region.setAttribute("aria-live", "polite");
render(html`<${Toasts} />`, region);

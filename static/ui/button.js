import { useRef, useState } from "preact/hooks";
import { classes, html } from "./html.js";
import { Icon } from "./icons.js";
import { attempt, toast } from "./toast.js";
import "./tooltip.js";

/**
 * @typedef {object} ButtonProps
 * @property {"primary" | "quiet" | "danger"} [kind]
 * @property {string} [icon]
 * @property {boolean} [small]
 * @property {boolean} [pressed] For a button that toggles.
 * @property {string} [why] Greys the button, which then says why on hover and when pressed.
 * @property {string} [href] Makes it a link.
 * @property {(event: MouseEvent) => unknown} [onClick] While its promise is pending, further presses are
 *   ignored, and so is the second half of a double click however soon it settles.
 */

/** @param {ButtonProps & Record<string, any>} props */
export function Button({ kind, icon, small, pressed, why, href, onClick, class: extra, children, ...rest }) {
  const [busy, setBusy] = useState(false);
  const isAsync = useRef(false);
  const look = classes("button", kind, small && "small", extra);
  const content = html`${icon && html`<${Icon} name=${icon} size=${small ? 16 : 20} />`}${children}`;
  if (href) return html`<a class=${look} href=${href} ...${rest}>${content}</a>`;

  /** @param {MouseEvent} event */
  const press = async (event) => {
    if (why || busy || (event.detail > 1 && isAsync.current)) {
      event.preventDefault();
      if (why) toast(why, { kind: "refusal" });
    } else if (onClick) {
      setBusy(true);
      await attempt(() => {
        const result = onClick(event);
        isAsync.current = result instanceof Promise;
        return result;
      });
      setBusy(false);
    }
  };
  const barred = why && { "aria-disabled": true, "aria-description": why, "data-tip": why };
  return html`<button type="button" class=${look} aria-pressed=${pressed} aria-busy=${busy || undefined}
    onClick=${press} ...${rest} ...${barred}>${content}</button>`;
}

/** A button that shows only its icon. @param {ButtonProps & {label: string, keys?: string} & Record<string, any>} props */
export function IconButton({ label, keys, kind = "quiet", class: extra, ...rest }) {
  const tip = keys ? `${label} (${keys})` : label;
  return html`<${Button} kind=${kind} class=${classes("square", extra)} aria-label=${label} data-tip=${tip} ...${rest} />`;
}

/** A button that asks for a file. @param {ButtonProps & {accept?: string, onFile: (file: File) => unknown} & Record<string, any>} props */
export function FileButton({ accept, onFile, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const take = () => {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    input.current.value = ""; // So that the same file can be chosen again.
    attempt(() => onFile(file));
  };
  return html`<${Button} onClick=${() => input.current?.click()} ...${rest} />
    <input ref=${input} type="file" accept=${accept} hidden onChange=${take} />`;
}

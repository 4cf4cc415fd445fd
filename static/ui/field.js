import { useEffect, useState } from "preact/hooks";
import { formatNumber, parseNumber, t } from "../i18n.js";
import { classes, html } from "./html.js";

/** @typedef {{label: string, hideLabel?: boolean, hint?: string, error?: string | null}} Labelled */

let idsMade = 0;

/** An element id. Preact's `useId` repeats across render roots, and each dialog is one. */
export function useElementId() {
  return useState(() => `element-${++idsMade}`)[0];
}

/**
 * A label, a control, and a hint or an error. Its child is the control, or a function from the control's
 * attributes to the control. A control with a `name` also shows what the server says of the field of that name.
 * @param {Labelled & {value?: unknown, children: any}} props
 */
export function Field({ label, hideLabel, hint, error, value, children }) {
  const id = useElementId();
  const [complaint, setComplaint] = useState("");
  const problem = error || complaint;
  const remark = problem || hint;
  // A button may change the value too, as the dice tray does.
  useEffect(() => setComplaint(""), [value]);
  const caption = classes("field-label", hideLabel && "visually-hidden");
  const attributes = { id, "aria-invalid": Boolean(problem), "aria-describedby": remark ? `${id}-remark` : undefined };
  return html`<div class="field" oncomplaint=${(/** @type {CustomEvent} */ event) => setComplaint(event.detail)}
    onInput=${() => setComplaint("")}>
    ${
      typeof children === "function"
        ? html`<label class=${caption} for=${id}>${label}</label>${children(attributes)}`
        : html`<label class="field"><span class=${caption}>${label}</span>${children}</label>`
    }
    ${remark && html`<p id="${id}-remark" class=${problem ? "field-error" : "hint"} role=${problem ? "alert" : undefined}>${remark}</p>`}
  </div>`;
}

/**
 * `onInput` hears every keystroke; `onChange` hears Enter or leaving the field, which suits sending a command.
 * Without `onInput` the field keeps what is being typed, whatever else redraws the page.
 * @param {Labelled & {value?: string, multiline?: boolean, onInput?: (text: string) => void,
 *   onChange?: (text: string) => unknown} & Record<string, any>} props
 */
export function TextField({ label, hideLabel, hint, error, value, multiline, onInput, onChange, ...rest }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const commit = async ({ currentTarget: { value: text } }) => {
    await onChange?.(text);
    setDraft((typed) => (typed === text ? null : typed));
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = ({ currentTarget }) => (onInput ?? setDraft)(currentTarget.value);
  return html`<${Field} ...${{ label, hideLabel, hint, error, value }}>
    ${(/** @type {object} */ attributes) =>
      html`<${multiline ? "textarea" : "input"} class="input" autocomplete="off" value=${draft ?? value ?? ""}
        onInput=${type} onChange=${commit} ...${attributes} ...${rest} />`}
  <//>`;
}

/** @typedef {{min?: number, max?: number, integer?: boolean, optional?: boolean}} Bounds */

/** What is wrong with a typed number, or "". @param {string} text @param {Bounds} bounds */
function numberProblem(text, { min = -Infinity, max = Infinity, integer, optional }) {
  if (optional && !text.trim()) return "";
  const number = parseNumber(text);
  if (number === null) return t("Enter a number.");
  if (integer && !Number.isInteger(number)) return t("Enter a whole number.");
  if (number >= min && number <= max) return "";
  const limits = { min: formatNumber(min, 4), max: formatNumber(max, 4) };
  if (max === Infinity) return t("Enter {min} or more.", limits);
  return min === -Infinity ? t("Enter {max} or less.", limits) : t("Enter a number from {min} to {max}.", limits);
}

/**
 * A number in the reader's own format. The handlers hear only valid numbers, or null from an emptied `optional`
 * field; anything else is explained under the field and holds back the form around it.
 * @param {Labelled & Bounds & {value?: number | null, unit?: string, onInput?: (value: any) => void,
 *   onChange?: (value: any) => unknown} & Record<string, any>} props
 */
export function NumberField(props) {
  const { label, hideLabel, hint, error, value, unit, min, max, integer, optional, onInput, onChange, ...rest } = props;
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const [problem, setProblem] = useState("");

  /** @param {{currentTarget: HTMLInputElement}} event */
  const type = ({ currentTarget: input }) => {
    setDraft(input.value);
    input.setCustomValidity(numberProblem(input.value, props));
    if (input.validationMessage) return;
    setProblem("");
    onInput?.(parseNumber(input.value));
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const commit = async ({ currentTarget: { value: text } }) => {
    setProblem(numberProblem(text, props));
    if (numberProblem(text, props)) return;
    await onChange?.(parseNumber(text));
    setDraft((typed) => (typed === text ? null : typed));
  };
  // A phone's number pad has no minus sign.
  const inputMode = min === undefined || min < 0 ? "text" : integer ? "numeric" : "decimal";
  const shown = draft ?? (typeof value === "number" ? formatNumber(value, 4) : "");
  return html`<${Field} ...${{ label, hideLabel, hint }} error=${problem || error}>
    ${(/** @type {object} */ attributes) =>
      html`<span class="input-with-unit">
        <input class="input number" inputmode=${inputMode} autocomplete="off" value=${shown} onInput=${type}
          onChange=${commit} ...${attributes} ...${rest} />
        ${unit && html`<span class="unit">${unit}</span>`}
      </span>`}
  <//>`;
}

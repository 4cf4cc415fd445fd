/** Controls that choose among a few values. */

import { Field, useElementId } from "./field.js";
import { classes, html } from "./html.js";
import { Icon } from "./icons.js";

/** @typedef {{value: any, label: string, icon?: string, disabled?: boolean}} Option */
/** @typedef {{label: string, value: any, options: Option[], onChange: (value: any) => unknown}} Choice */

/** A drop-down list. Values keep their type. @param {Choice & import("./field.js").Labelled & Record<string, any>} props */
export function Select({ label, hideLabel, hint, error, value, options, onChange, ...rest }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const choose = ({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value);
  return html`<${Field} ...${{ label, hideLabel, hint, error }}>
    ${(/** @type {object} */ attributes) =>
      html`<select class="input" value=${String(value)} onChange=${choose} ...${attributes} ...${rest}>
        ${options.map((option) => html`<option value=${String(option.value)} disabled=${option.disabled}>${option.label}</option>`)}
      </select>`}
  <//>`;
}

/** @param {{label: string, hint?: string, checked: boolean, disabled?: boolean, onChange: (on: boolean) => unknown}} props */
export function Switch({ label, hint, checked, disabled, onChange }) {
  const id = useElementId();
  return html`<label class="switch">
    <span class="grow"><span id=${id}>${label}</span>${hint && html`<span id="${id}-hint" class="hint">${hint}</span>`}</span>
    <input type="checkbox" role="switch" checked=${Boolean(checked)} disabled=${disabled} aria-labelledby=${id}
      aria-describedby=${hint && `${id}-hint`}
      onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onChange(event.currentTarget.checked)} />
  </label>`;
}

/** Two to four options, side by side. The label is for screen readers. `inPairs` sets them two to a row. @param {Choice & {inPairs?: boolean}} props */
export function Segmented({ label, value, options, onChange, inPairs }) {
  return html`<div class=${classes("segmented", inPairs && "in-pairs")} role="group" aria-label=${label}>
    ${options.map(
      (option) => html`<button type="button" aria-pressed=${option.value === value} disabled=${option.disabled}
        onClick=${() => onChange(option.value)}>
        ${option.icon && html`<${Icon} name=${option.icon} size=${16} />`}${option.label}
      </button>`,
    )}
  </div>`;
}

/** A row of tabs, above the chosen one's content. @param {Choice & {children?: import("./html.js").Children}} props */
export function Tabs({ label, value, options, onChange, children }) {
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const step = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.stopPropagation();
    const next = (options.findIndex((option) => option.value === value) + by + options.length) % options.length;
    onChange(options[next].value);
    event.currentTarget.querySelectorAll("button")[next].focus();
  };
  const chosen = options.find((option) => option.value === value);
  return html`<div class="tabs" role="tablist" aria-label=${label} onKeyDown=${step}>
      ${options.map(
        (option) => html`<button type="button" role="tab" aria-selected=${option === chosen}
          tabindex=${option === chosen ? 0 : -1} onClick=${() => onChange(option.value)}>${option.label}</button>`,
      )}
    </div>
    ${children && html`<div class="stack" role="tabpanel" aria-label=${chosen?.label}>${children}</div>`}`;
}

import { unitName } from "../i18n.js";
import { view } from "../net/view.js";
import { NumberField } from "./field.js";
import { html } from "./html.js";

/**
 * A `NumberField` whose value and answers are in map units. It is typed in the table's unit, as are `min` and `max`.
 * @param {{value?: number | null, onInput?: (length: any) => void, onChange?: (length: any) => unknown}
 *   & Record<string, any>} props
 */
export function LengthField({ value, onInput, onChange, ...rest }) {
  const { per } = view.value.unit;
  /** @param {typeof onChange} handler */
  const inMapUnits = (handler) => (/** @type {number | null} */ typed) =>
    handler?.(typed === null ? null : typed / per);
  const shown = typeof value === "number" ? Math.round(value * per * 100) / 100 : null;
  return html`<${NumberField} unit=${unitName()} min=${0} value=${shown} onInput=${inMapUnits(onInput)}
    onChange=${inMapUnits(onChange)} ...${rest} />`;
}

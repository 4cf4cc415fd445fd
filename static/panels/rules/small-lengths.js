/** Lengths that are kept in cm on every surface, such as a base or a zone, for tables that are read in inches. */

import { CM_PER_INCH, formatNumber, t } from "../../i18n.js";
import { html, NumberField } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */

/** @type {(cm: number, inches: boolean) => number} */
const asRead = (cm, inches) => (inches ? Math.round((cm / CM_PER_INCH) * 100) / 100 : cm);

/** @param {boolean} inches */
export const smallUnit = (inches) => (inches ? t("in") : "cm");

/** "5 cm", or "1.97 in". @type {(cm: number, inches: boolean) => string} */
export const formatCm = (cm, inches) => `${formatNumber(asRead(cm, inches), 2)}\u00a0${smallUnit(inches)}`;

/**
 * A `NumberField` whose value, limits and answers are in cm, however it is read.
 * @param {{label: string, inches: boolean, value?: number | null, min?: number, max?: number,
 *   onInput?: (cm: any) => void, onChange?: (cm: any) => unknown} & Json} props
 */
export function CmField({ inches, value, min = 0, max = Infinity, onInput, onChange, ...rest }) {
  /** @param {number | null} typed */
  const inCm = (typed) =>
    inches && typed !== null ? Math.min(max, Math.max(min, Math.round(typed * CM_PER_INCH * 1e4) / 1e4)) : typed;
  return html`<${NumberField} ...${rest} unit=${smallUnit(inches)} min=${asRead(min, inches)} max=${asRead(max, inches)}
    value=${typeof value === "number" ? asRead(value, inches) : value}
    onInput=${(/** @type {number | null} */ typed) => onInput?.(inCm(typed))}
    onChange=${(/** @type {number | null} */ typed) => onChange?.(inCm(typed))} />`;
}

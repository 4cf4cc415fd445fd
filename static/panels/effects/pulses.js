/** What an effect does each turn: in words, and as rows of a form. */

import { localName, t } from "../../i18n.js";
import { Button, html, IconButton, NumberField, Select, TextField } from "../../ui/index.js";
import { saveOptions } from "../sheet/stats.js";

/** @typedef {{kind: "damage" | "heal" | "upkeep" | "save", when: "start" | "end", amount: string, resource: string, stat: string, dc: number}} Pulse */

const MAX_PULSES = 8;
const KINDS = [
  { value: "damage", label: t("Damage") },
  { value: "heal", label: t("Healing") },
  { value: "save", label: t("A save ends it") },
  { value: "upkeep", label: t("Upkeep") },
];
const MOMENTS = [
  { value: "start", label: t("Start of turn") },
  { value: "end", label: t("End of turn") },
];

/** @param {Pulse} pulse */
export function describePulse({ kind, when, amount, resource, dc }) {
  const moment = MOMENTS[when === "start" ? 0 : 1].label;
  if (kind === "save") return t("{moment}: a save against {dc} ends it", { moment, dc });
  if (kind === "upkeep")
    return t("{moment}: costs {amount} {resource}", { moment, amount, resource: localName(resource) });
  return kind === "heal"
    ? t("{moment}: heals {amount}", { moment, amount })
    : t("{moment}: {amount} damage", { moment, amount });
}

/** @param {{pulses: Pulse[], stats: string[], resources: string[], onChange: (pulses: Pulse[]) => void}} props */
export function PulseFields({ pulses, stats, resources, onChange }) {
  const fresh = { kind: "damage", when: "start", amount: "1d6", resource: resources[0] ?? "", stat: "", dc: 10 };
  return html`${pulses.map(
    (pulse, index) => html`<${PulseRow} pulse=${pulse} index=${index} stats=${stats} resources=${resources}
      onChange=${(/** @type {Pulse[]} */ ...changed) => onChange([...pulses.slice(0, index), ...changed, ...pulses.slice(index + 1)])} />`,
  )}
    ${
      pulses.length < MAX_PULSES &&
      html`<${Button} small icon="plus" onClick=${() => onChange([...pulses, /** @type {Pulse} */ (fresh)])}>
        ${t("Damage, healing, save or upkeep")}
      <//>`
    }`;
}

/** `onChange` without a pulse removes the row. @param {{pulse: Pulse, index: number, stats: string[], resources: string[], onChange: (...pulse: Pulse[]) => void}} props */
function PulseRow({ pulse, index, stats, resources, onChange }) {
  /** @param {keyof Pulse} name */
  const set = (name) => (/** @type {unknown} */ value) => onChange({ ...pulse, [name]: value });

  return html`<div class="pulse card" role="group" aria-label=${t("Each turn")}>
    <${Select} label=${t("What happens")} value=${pulse.kind} onChange=${set("kind")}
      options=${KINDS.map((kind) => ({ ...kind, disabled: kind.value === "upkeep" && !resources.length }))} />
    <${Select} label=${t("When")} value=${pulse.when} options=${MOMENTS} onChange=${set("when")} />
    ${
      pulse.kind === "save"
        ? html`<${NumberField} label=${t("Difficulty of the save")} integer min=${0} max=${1000} value=${pulse.dc} onInput=${set("dc")} />
          <${Select} label=${t("Bonus to the save")} value=${pulse.stat} onChange=${set("stat")}
            options=${saveOptions(stats)} />`
        : html`<${TextField} label=${t("Amount")} name="pulses[${index}].amount" required placeholder="1d6" value=${pulse.amount} onInput=${set("amount")} />`
    }
    ${
      pulse.kind === "upkeep" &&
      html`<${Select} label=${t("Resource")} value=${pulse.resource} options=${resources.map((value) => ({ value, label: localName(value) }))} onChange=${set("resource")} />`
    }
    <${IconButton} class="pulse-remove" small icon="trash" label=${t("Remove")} onClick=${() => onChange()} />
  </div>`;
}

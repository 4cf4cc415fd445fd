/** The fields of walls, areas and lights: the same for what is about to be drawn and for what is selected. */

import { PieceSwatch, TerrainSwatch } from "../../board/terrain/swatch.js";
import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import {
  Badge,
  Button,
  Dialog,
  Field,
  html,
  Icon,
  LengthField,
  NumberField,
  openDialog,
  Section,
  Select,
  Switch,
  useQuery,
} from "../../ui/index.js";
import { HazardFields } from "../rules/hazard-fields.js";
import { openTerrainKinds } from "../rules/terrain-kinds.js";

/** @import { Json, Light, TerrainKindView } from "../../net/types.js" */
/** @typedef {(fields: Json) => unknown} Changer */

const WALL_KINDS = [
  { value: "wall", label: t("Wall") },
  { value: "door", label: t("Door") },
  { value: "window", label: t("Window: stops movement only") },
  { value: "curtain", label: t("Curtain: stops sight only") },
  { value: "low", label: t("Low wall: gives cover") },
];

/** @type {(onChange: Changer, name: string) => (value: unknown) => unknown} */
export const changing = (onChange, name) => (value) => onChange({ [name]: value });

/** Without a `kind`, the selected walls differ. @param {{kind?: string, onChange: (kind: string) => unknown}} props */
export function WallKindField({ kind = "", onChange }) {
  const options = kind ? WALL_KINDS : [{ value: "", label: t("Mixed"), disabled: true }, ...WALL_KINDS];
  return html`<${Select} label=${t("Kind of wall")} hideLabel value=${kind} options=${options} onChange=${onChange} />`;
}

/** @param {{light: Omit<Light, "id" | "at">, onChange: Changer}} props */
export function LightFields({ light, onChange }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const tint = (event) => onChange({ colour: event.currentTarget.value });
  return html`<div class="row editor-light">
    <${LengthField} label=${t("Range")} value=${light.range} onChange=${changing(onChange, "range")} />
    <${Field} label=${t("Colour")}><input class="input" type="color" value=${light.colour} onChange=${tint} /><//>
  </div>`;
}

/** @type {(kind: TerrainKindView) => string | undefined} */
const colourOf = ({ id }) => view.value.rules.terrain_kinds?.find((own) => own.id === id)?.colour;

/** @param {{current: string, close: (kind?: string) => void}} props */
function Palette({ current, close }) {
  const kinds = useQuery({ type: "terrain_kinds" }) ?? [];
  const groups = [...new Set(kinds.map((kind) => kind.group_label))];
  /** @param {TerrainKindView} kind */
  const tile = (
    kind,
  ) => html`<button type="button" class="palette-tile" aria-pressed=${kind.id === current} onClick=${() => close(kind.id)}>
    <${TerrainSwatch} kind=${kind.id} colour=${colourOf(kind)} />
    <span>${kind.label}${kind.penalty > 0 && html` <span class="muted numeric">+${kind.penalty}</span>`}</span>
  </button>`;
  const own = html`<${Button} icon="plus" onClick=${openTerrainKinds}>${t("Kinds of your own…")}<//>`;
  return html`<${Dialog} wide title=${t("Terrain")} onClose=${close} actions=${own}>
    ${groups.map((group) => html`<${Section} title=${group}><div class="palette">${kinds.filter((kind) => kind.group_label === group).map(tile)}</div><//>`)}
  <//>`;
}

/** @param {{area: Json, onChange: Changer}} props */
export function AreaFields({ area, onChange }) {
  const kind = useQuery({ type: "terrain_kinds" })?.find((one) => one.id === area.kind);
  const choose = async () => {
    const chosen = await openDialog((close) => html`<${Palette} current=${area.kind} close=${close} />`);
    if (chosen) await onChange({ kind: chosen, ...(chosen === "level" && !area.level ? { level: 1 } : {}) });
  };
  return html`<${Button} class="editor-kind" aria-haspopup="dialog" aria-description=${t("Kind of terrain")} onClick=${choose}>
      ${area.piece ? html`<${PieceSwatch} piece=${area.piece} />` : html`<${TerrainSwatch} kind=${area.kind} colour=${kind && colourOf(kind)} />`}
      <span class="grow truncate">${kind?.label ?? area.kind}</span><${Icon} name="down" size=${16} />
    <//>
    ${area.kind === "level" && html`<${NumberField} label=${t("Level")} integer min=${-20} max=${20} value=${area.level} onChange=${changing(onChange, "level")} />`}
    ${
      // They outlast a change of kind, and must not be painted unawares while their section is folded.
      (area.hazard || area.hidden) &&
      html`<div class="row wrap">
        ${area.hazard && html`<${Badge} tone="warn" icon="warning">${t("Hazard")}<//>`}
        ${area.hidden && html`<${Badge} icon="eye-off">${t("Hidden")}<//>`}
      </div>`
    }
    <${Section} title=${t("Cost and hazard")} folded>
      <${NumberField} label=${t("Penalty")} optional min=${0} max=${100} placeholder=${t("Default")} value=${area.penalty} onChange=${changing(onChange, "penalty")} />
      <${Switch} label=${t("Hide from the players")} checked=${area.hidden} onChange=${changing(onChange, "hidden")} />
      <${HazardFields} hazard=${area.hazard} onChange=${changing(onChange, "hazard")} />
    <//>`;
}

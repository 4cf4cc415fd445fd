/** A monster of the bestiary, to read before it is placed. */

import { formatLength, formatList, formatSigned, t } from "../../i18n.js";
import { Button, Dialog, html, openDialog } from "../../ui/index.js";
import { describeAbility } from "../abilities/describe.js";
import { SIZES } from "../models/describe.js";
import { useBook } from "../rules/book.js";
import { damageTypeName } from "../sheet/damage-types.js";
import { DEFENCES } from "../sheet/pages.js";
import { Facts } from "../sheet/reader.js";
import { statLabel } from "../sheet/stats.js";
import { describeWeapon } from "../sheet/weapons.js";
import { kindOf, Unenforced } from "./creature-words.js";
import { keep } from "./shelf.js";

/** @import { Json, Weapon } from "../../net/types.js" */

/** The bestiary leaves out what is usual. @param {Json} ability */
const withDefaults = (ability) => ({
  ...ability,
  cost: { action: "action", amount: 1, ...ability.cost },
  target: { shape: "model", ...ability.target },
});

/** @param {{fields: Json, place: () => void, close: () => void}} props */
function StatBlock({ fields, place, close }) {
  const { name, hp, stats, saves, weapons = [], abilities = [], resources = [] } = fields;
  const /** @type {Json[] | undefined} */ conditions = useBook()?.conditions;
  if (!conditions) return null;
  /** @param {string} id */
  const nameOf = (id) =>
    id === "prone" ? t("Prone") : (conditions.find((kind) => kind.id === id)?.name ?? damageTypeName(id));
  /** What follows besides the damage. @param {Json} impact */
  const outcomeOf = ({ effect, prone }) => [effect?.condition, prone && "prone"].filter(Boolean).map(nameOf);
  /** @param {Json} rider */
  const riderOf = (rider) =>
    [
      rider.save && `${statLabel(rider.save.stat)} ${rider.save.dc}:`,
      rider.damage,
      rider.damage && damageTypeName(rider.damage_type),
      ...outcomeOf(rider),
    ]
      .filter(Boolean)
      .join(" ");
  /** @type {(source: Json, words: string) => [string, string]} */
  const rowOf = (source, words) => [
    source.name,
    [
      words,
      source.attack && `${t("To hit")} ${formatSigned(source.attack.bonus)}`,
      (source.reach || source.target?.range) && `${t("Range")} ${formatLength(source.reach || source.target.range)}`,
      ...outcomeOf(source),
      ...(source.on_hit ?? []).map(riderOf),
      source.cost?.recharge && t("Recharge {n}+", { n: source.cost.recharge }),
      source.cost?.uses && `${source.cost.uses} ×`,
    ]
      .filter(Boolean)
      .join(" · "),
  ];
  const numbers = [
    [t("Hit points"), hp],
    [t("Armour class"), stats.ac],
    [
      t("Speed"),
      [formatLength(fields.speed), fields.swims && t("Swims"), fields.climbs && t("Climbs")]
        .filter(Boolean)
        .join(" · "),
    ],
    [t("Flying speed"), fields.fly && formatLength(fields.fly)],
    [t("Darkvision"), fields.darkvision && formatLength(fields.darkvision)],
    ...["initiative", "perception", "stealth"].map((stat) => [statLabel(stat), formatSigned(stats[stat])]),
  ];
  const defences = Object.entries(DEFENCES).map(([field, label]) => [
    label,
    formatList((fields[field] ?? []).map(nameOf)),
  ]);
  const size = SIZES.find(({ value }) => value === fields.size)?.label;
  const placeIt = () => {
    close();
    place();
  };
  const actions = html`<${Button} icon="library" onClick=${() => keep({ sheets: [fields] })}>${t("Keep in the library")}<//>
    <${Button} kind="primary" icon="target" onClick=${placeIt}>${t("Place it")}<//>`;
  return html`<${Dialog} wide title=${name} onClose=${close} actions=${actions}>
    <p class="hint">${size} · ${kindOf(fields)}</p>
    <div class="stat-block" role="group" aria-label=${name} tabindex="0">
      <div class="stat-block-numbers">
        <${Facts} title=${t("Numbers")} rows=${numbers} />
        <${Facts} title=${t("Saves and resistances")} rows=${[...Object.keys(saves).map((stat) => [statLabel(stat), formatSigned(saves[stat])]), ...defences]} />
      </div>
      <${Facts} title=${t("Weapons")} rows=${weapons.map((/** @type {Weapon} */ one) => rowOf(one, describeWeapon(one)))} />
      <${Facts} title=${t("Abilities")} rows=${abilities.map((/** @type {Json} */ one) => rowOf(one, describeAbility(withDefaults(one))))} />
      <${Facts} title=${t("Resources")} rows=${resources.map((/** @type {Json} */ one) => [one.name, one.max])} />
      <${Unenforced} sheet=${fields} />
    </div>
  <//>`;
}

/** @param {Json} fields @param {() => void} place */
export function showStatBlock(fields, place) {
  return openDialog((close) => html`<${StatBlock} ...${{ fields, place, close }} />`);
}

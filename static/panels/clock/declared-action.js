/** The action of a declared turn. The choices are the server's; whether one is allowed is judged on declaring. */

import { allModels, modelById } from "../../board/bases.js";
import { localName, t } from "../../i18n.js";
import { html, Select, useQuery } from "../../ui/index.js";
import { weaponName } from "../sheet/weapons.js";

/** @import { Command, Json, Model } from "../../net/types.js" */
/** @typedef {{label: string, command: Command}} Choice */

/** The actions that need nothing more to be asked. */
const PLAIN = ["act", "hide", "crouch"];

/** @param {Command | null} command */
const keyOf = (command) => command && [command.type, command.action, command.posture, command.ability].join();

/**
 * The abilities that need no spot on the board, and the plain actions.
 * @param {Model} model @param {string} [enemy] Whom an ability is aimed at to begin with, unless it heals.
 * @returns {Choice[]}
 */
function useOffered(model, enemy = model.id) {
  const offers = useQuery({ type: "offers", model: model.id }) ?? [];
  return offers.flatMap(({ label, command, detail, pick }) => {
    if (PLAIN.includes(command.type)) return { label: label.text, command: { ...command, reaction: undefined } };
    if (command.type !== "use" || pick === "point") return [];
    const heals = model.abilities?.find(({ name }) => name === command.ability)?.heal;
    return { label: localName(detail), command: { ...command, targets: pick ? [heals ? model.id : enemy] : [] } };
  });
}

/** @param {{among: Model[], value: string, onChange: (id: string) => void}} props */
const TargetField = ({ among, value, onChange }) =>
  html`<${Select} label=${t("Target")} value=${value} onChange=${onChange}
    options=${among.map(({ id, name }) => ({ value: id, label: name }))} />`;

/** @param {{model: Model, action: Command}} props */
export function ActionName({ model, action }) {
  const offered = useOffered(model).find(({ command }) => keyOf(command) === keyOf(action));
  const name = action.type === "attack" && modelById(action.target)?.name;
  return name ? t("Attacks {name}", { name }) : (offered?.label ?? t("Action"));
}

/** @param {{model: Model, action: Command | null, charged?: string, onChange: (action: Command | null) => void}} props */
export function ActionFields({ model, action, charged, onChange }) {
  const arms = useQuery({ type: "targets", model: model.id }) ?? [];
  const enemies = (arms[0]?.targets ?? []).flatMap(({ id }) => modelById(id) ?? []);
  /** @type {import("../../net/types.js").CommandOf<"attack">} */
  const attack = { type: "attack", model: model.id, target: charged ?? enemies[0]?.id };
  const offered = useOffered(model, attack.target);
  const choices = [...(enemies.length ? [{ label: t("Attack"), command: attack }] : []), ...offered];
  const options = choices.map(({ label, command }) => ({ value: keyOf(command), label }));
  const weapons = arms.map(({ weapon }) => ({
    value: weapon.name || weapon.kind,
    label: weaponName(weapon),
    fields: { kind: weapon.kind, weapon: weapon.name || undefined },
  }));
  /** @param {string | null} key */
  const pick = (key) => onChange(choices.find(({ command }) => keyOf(command) === key)?.command ?? null);
  /** @param {Json} fields */
  const change = (fields) => onChange({ ...attack, target: action?.target ?? attack.target, ...fields });
  return html`<${Select} label=${t("After the move")} value=${keyOf(action)} onChange=${pick}
      options=${[{ value: null, label: t("No action") }, ...options]} />
    ${
      action?.type === "use" &&
      action.targets?.[0] &&
      html`<${TargetField} among=${allModels.value} value=${action.targets[0]}
        onChange=${(/** @type {string} */ target) => onChange({ ...action, targets: [target] })} />`
    }
    ${
      action?.type === "attack" &&
      html`<div class="columns">
        <${TargetField} among=${enemies} value=${action.target}
          onChange=${(/** @type {string} */ target) => change({ ...action, target })} />
        <${Select} label=${t("Weapon")} value=${action.weapon ?? action.kind ?? null}
          options=${[{ value: null, label: t("Any that reaches") }, ...weapons]}
          onChange=${(/** @type {string | null} */ key) => change(weapons.find(({ value }) => value === key)?.fields ?? {})} />
      </div>`
    }`;
}

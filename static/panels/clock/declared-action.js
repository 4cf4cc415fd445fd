/** The action of a declared turn. The choices are the server's; whether one is allowed is judged on declaring. */

import { modelById } from "../../board/bases.js";
import { t } from "../../i18n.js";
import { html, Select, useQuery } from "../../ui/index.js";
import { weaponName } from "../sheet/weapons.js";

/** @import { Command, Json, Model } from "../../net/types.js" */
/** @typedef {{label: string, command: Command}} Choice */

/** The actions that need nothing more to be asked. */
const PLAIN = ["act", "hide", "crouch"];

/** @param {Command | null} command */
const keyOf = (command) => command && [command.type, command.action, command.posture].join();

/** @param {Model} model @returns {Choice[]} */
function usePlainActions(model) {
  const offers = useQuery({ type: "offers", model: model.id }) ?? [];
  return offers
    .filter(({ command }) => PLAIN.includes(command.type))
    .map(({ label, command }) => ({ label: label.text, command: { ...command, reaction: undefined } }));
}

/** @param {{model: Model, action: Command}} props */
export function ActionName({ model, action }) {
  const plain = usePlainActions(model).find(({ command }) => keyOf(command) === keyOf(action));
  const name = action.type === "attack" && modelById(action.target)?.name;
  return name ? t("Attacks {name}", { name }) : (plain?.label ?? t("Action"));
}

/** @param {{model: Model, action: Command | null, charged?: string, onChange: (action: Command | null) => void}} props */
export function ActionFields({ model, action, charged, onChange }) {
  const arms = useQuery({ type: "targets", model: model.id }) ?? [];
  const enemies = (arms[0]?.targets ?? []).flatMap(({ id }) => modelById(id) ?? []);
  /** @type {import("../../net/types.js").CommandOf<"attack">} */
  const attack = { type: "attack", model: model.id, target: charged ?? enemies[0]?.id };
  const choices = [...(enemies.length ? [{ label: t("Attack"), command: attack }] : []), ...usePlainActions(model)];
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
      action?.type === "attack" &&
      html`<div class="columns">
        <${Select} label=${t("Target")} value=${action.target} options=${enemies.map(({ id, name }) => ({ value: id, label: name }))}
          onChange=${(/** @type {string} */ target) => change({ ...action, target })} />
        <${Select} label=${t("Weapon")} value=${action.weapon ?? action.kind ?? null}
          options=${[{ value: null, label: t("Any that reaches") }, ...weapons]}
          onChange=${(/** @type {string | null} */ key) => change(weapons.find(({ value }) => value === key)?.fields ?? {})} />
      </div>`
    }`;
}

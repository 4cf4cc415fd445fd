/** Which game an imported map is for. Its file does not say, so the GM is asked, and the answer is kept for the next. */

import { t } from "../../i18n.js";
import { api } from "../../net/api.js";
import { preference } from "../../state.js";
import { attempt, html, Select } from "../../ui/index.js";
import { rulesOfPreset, useBook, withoutTheScene } from "../rules/book.js";

/** Most maps that people bring were made for d20. */
export const importGame = preference("import-game", "d20");

/** An encounter or a backup brings its own rules. @param {string} kind */
export const lacksGame = (kind) => !["encounter", "backup", "campaign"].includes(kind);

/** @param {{table: string}} props */
export function GameChoice({ table }) {
  const book = useBook();
  if (!book) return null;
  /** @param {string} preset */
  const adopt = async (preset) => {
    // The length of a square came with the map.
    const { square: _square, ...rules } = withoutTheScene(rulesOfPreset(book, preset));
    await api.post(`/tables/${table}/commands`, { type: "set_rules", rules });
    importGame.value = preset;
  };
  return html`<${Select} label=${t("Which game is it for?")} value=${importGame.value}
    hint=${book.presets.find(({ id }) => id === importGame.value)?.summary}
    options=${book.presets.map(({ id, label }) => ({ value: id, label }))}
    onChange=${(/** @type {string} */ preset) => attempt(() => adopt(preset))} />`;
}

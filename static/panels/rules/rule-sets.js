/** Sets of house rules: saved for every table, and exchanged as files. */

import { t } from "../../i18n.js";
import { ApiError, api, saveFile, upload } from "../../net/api.js";
import { view } from "../../net/session.js";
import {
  askText,
  Button,
  confirmDialog,
  FileButton,
  html,
  IconButton,
  Section,
  toast,
  useApi,
} from "../../ui/index.js";
import { rulesOfPreset, withoutTheScene } from "./book.js";
import { setRules } from "./set-rules.js";

/** @typedef {{id: string, name: string, rules: import("./book.js").Json}} RuleSet */

/** Saves a set, and asks before it replaces one of the same name. @param {(query: string) => Promise<unknown>} post */
async function keep(post) {
  try {
    await post("?replace=no");
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "conflict")) throw error;
    const question = { title: t("Replace the saved set?"), text: error.message, submit: t("Replace"), danger: true };
    if (await confirmDialog(question)) await post("");
  }
}

/** @param {{book: import("./book.js").Book}} props */
export function RuleSets({ book }) {
  const [answer, reload] = useApi("/rule-sets");
  const save = async () => {
    const name = await askText({ title: t("Save these house rules"), label: t("Name") });
    if (name) await keep((query) => api.post(`/rule-sets${query}`, { name, rules: view.value.rules })).then(reload);
  };
  /** This table's own kinds of terrain and conditions may be in use, so those are kept. @param {RuleSet} set */
  const use = async ({ name, rules }) => {
    const here = view.value.rules;
    /** @param {"terrain_kinds" | "condition_kinds"} list */
    const both = (list) => [
      ...new Map([...here[list], ...(rules[list] ?? [])].map((kind) => [kind.id, kind])).values(),
    ];
    const kinds = { terrain_kinds: both("terrain_kinds"), condition_kinds: both("condition_kinds") };
    const whole = { ...rulesOfPreset(book, rules.preset ?? here.preset), ...rules };
    if (await setRules({ ...withoutTheScene(whole), ...kinds })) {
      toast(t("This table now plays by “{name}”.", { name }));
    }
  };
  /** @param {RuleSet} set */
  const exportSet = ({ name, rules }) =>
    saveFile(new Blob([JSON.stringify({ name, rules }, null, 2)], { type: "application/json" }), `${name}.rules.json`);
  /** @param {RuleSet} set */
  const remove = async ({ id, name }) => {
    const question = { title: name, text: t("Delete this set? Tables that use it keep their rules.") };
    if (await confirmDialog({ ...question, submit: t("Delete"), danger: true }))
      await api.delete(`/rule-sets/${id}`).then(reload);
  };
  return html`<${Section} title=${t("Saved sets")}>
    <ul class="list">
      ${answer?.sets.map(
        (/** @type {RuleSet} */ set) => html`<li key=${set.id} class="row">
          <span class="grow truncate">${set.name}</span>
          <${Button} small onClick=${() => use(set)}>${t("Use")}<//>
          <${IconButton} small icon="download" label=${t("Export")} onClick=${() => exportSet(set)} />
          <${IconButton} small icon="trash" label=${t("Delete")} onClick=${() => remove(set)} />
        </li>`,
      )}
    </ul>
    <div class="row wrap">
      <${Button} icon="plus" onClick=${save}>${t("Save these house rules")}<//>
      <${FileButton} icon="upload" accept=".json,application/json"
        onFile=${(/** @type {File} */ file) => keep((query) => upload(`/rule-sets/import${query}`, { file })).then(reload)}>${t("Import")}<//>
    </div>
  <//>`;
}

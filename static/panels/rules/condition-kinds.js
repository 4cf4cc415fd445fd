/** The GM's own conditions, made of the same parts as the built-in ones. */

import { t } from "../../i18n.js";
import { view } from "../../net/session.js";
import {
  Button,
  Dialog,
  html,
  IconButton,
  openDialog,
  Section,
  Select,
  Switch,
  TextField,
  togglerOf,
  useRecord,
} from "../../ui/index.js";
import { describeCondition } from "./condition-words.js";
import { comingRules, setRules } from "./set-rules.js";

/** @import { Book, ConditionPart, Json } from "./book.js" */

const ownKinds = () => comingRules().condition_kinds;

/** @param {{part: ConditionPart, value: any, onChange: (value: unknown) => void}} props */
function PartField({ part: { label, usual, options }, value = usual, onChange }) {
  if (!options.length) return html`<${Switch} label=${label} checked=${value} onChange=${onChange} />`;
  if (!Array.isArray(usual)) return html`<${Select} ...${{ label, value, options, onChange }} />`;

  return html`<${Section} title=${label} folded=${!value.length}>
    ${options.map((option) => html`<${Switch} label=${option.label} checked=${value.includes(option.value)} onChange=${togglerOf(value, option.value, onChange)} />`)}
  <//>`;
}

/** A new one gets its name as its id, so that a file or a script can name it. @param {{book: Book, initial: Json, close: () => void}} props */
function KindDialog({ book, initial, close }) {
  const [kind, set] = useRecord(initial);
  const save = async () => {
    const made = { ...kind, id: initial.id ?? kind.name.trim(), name: kind.name.trim() };
    const kinds = initial.id ? ownKinds().map((old) => (old.id === made.id ? made : old)) : [...ownKinds(), made];
    if (await setRules({ condition_kinds: kinds })) close();
  };
  return html`<${Dialog} title=${t("Condition")} onClose=${close} onSubmit=${save}>
    <${TextField} label=${t("Name")} required pattern=${".*\\S.*"} maxlength="64" autofocus value=${kind.name} onInput=${set("name")} />
    ${book.condition_parts.map((part) => html`<${PartField} key=${part.name} part=${part} value=${kind[part.name]} onChange=${set(part.name)} />`)}
  <//>`;
}

/** @param {{book: Book}} props */
export function ConditionKinds({ book }) {
  /** @param {Json} kind */
  const edit = (kind) => openDialog((close) => html`<${KindDialog} book=${book} initial=${kind} close=${close} />`);
  const borne = Object.values(view.value.models).flatMap(({ effects }) => effects.map(({ condition }) => condition));
  /** @param {Json} kind */
  const row = (kind) => html`<li key=${kind.id} class="row">
    <div class="grow"><strong>${kind.name || kind.id}</strong><p class="hint">${describeCondition(book, kind)}</p></div>
    <${IconButton} small icon="edit" label=${t("Edit")} onClick=${() => edit(kind)} />
    <${IconButton} small icon="trash" label=${t("Delete")} why=${borne.includes(kind.id) ? t("A model still has it.") : undefined}
      onClick=${() => setRules({ condition_kinds: ownKinds().filter(({ id }) => id !== kind.id) })} />
  </li>`;
  return html`<p class="hint">${t("Make your own conditions from the same parts as those in the rulebook.")}</p>
    <ul class="list">${ownKinds().map(row)}</ul>
    <div class="row"><${Button} icon="plus" onClick=${() => edit({ name: "" })}>${t("Define a condition")}<//></div>`;
}

/** The GM's library as this table sees it. */

import { signal } from "@preact/signals";
import { formatLength, t, tn } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { toast } from "../../ui/index.js";

/** @import { Json } from "../../net/types.js" */
/** @typedef {{id: string, fields: Json}} Entry */

/** Null until it has been fetched. */
export const entries = signal(/** @type {Entry[] | null} */ (null));

export async function refresh() {
  entries.value = (await api.get(tablePath("/library"))).models;
}

/** @param {{sheets?: Json[], models?: string[]}} additions Fields, or the ids of models on the board. */
export async function keep(additions) {
  const { models } = await api.post(tablePath("/library"), additions);
  toast(tn("{n} model is in the library.", "{n} models are in the library.", models.length), { kind: "done" });
  await refresh();
}

/** @param {Entry} entry */
export async function rewrite({ id, fields }) {
  await api.put(tablePath(`/library/${id}`), { fields });
  await refresh();
}

/** @param {Entry} entry */
export async function discard({ id, fields }) {
  await api.delete(tablePath(`/library/${id}`));
  const action = { label: t("Undo"), run: () => keep({ sheets: [fields] }) };
  toast(t("{name} has left the library.", { name: fields.name }), { action });
  await refresh();
}

/** "HP 7 · AC 15 · 30 ft". @param {Json} fields */
export function summaryOf({ hp, stats, speed }) {
  const parts = [
    typeof hp === "number" && t("HP {n}", { n: hp }),
    typeof stats?.ac === "number" && t("AC {n}", { n: stats.ac }),
    typeof speed === "number" && formatLength(speed),
  ];
  return parts.filter(Boolean).join(" · ");
}

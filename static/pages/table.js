/** The page on which the GM and the players play. */

import { computed } from "@preact/signals";
import { t } from "../i18n.js";
import { view } from "../net/session.js";
import { Frame } from "./table/frame.js";
import { openTable, show } from "./table/opening.js";

const name = computed(() => view.value.name || t("Untitled table"));

await openTable(() => name.subscribe((now) => (document.title = `${now} · Refrega`)));
show(Frame);

import { useEffect, useState } from "preact/hooks";
import { t, tn } from "../../i18n.js";
import { onTheWay, view, withdraw } from "../../net/session.js";
import { online, silent } from "../../net/socket.js";
import { compact, openPanel } from "../../state.js";
import { classes, html, Icon, IconButton } from "../../ui/index.js";

// A phone that wakes is back within this time, and an answer on a sound network has come. Neither needs a word.
const GRACE_MS = 600;
const MOST_LISTED = 4;

/** @type {Record<string, string>} */
const LABELS = {
  move: t("Move"),
  move_group: t("Move"),
  place: t("Move"),
  place_many: t("Move"),
  force: t("Move"),
  take_exit: t("Move"),
  charge: t("Charge"),
  go_and_attack: t("Attack"),
  disengage: t("Disengage"),
  face: t("Facing"),
  attack: t("Attack"),
  end_turn: t("End turn"),
  say: t("Message"),
  roll: t("Roll"),
  undo: t("Undo"),
  redo: t("Redo"),
  edit_map: t("Map"),
  paint: t("Map"),
  erase: t("Map"),
};

/** @param {import("../../net/types.js").Command} command */
const labelOf = ({ type, model }) =>
  [model && view.value.models[model]?.name, LABELS[type]].filter(Boolean).join(": ") || t("A change to the table");

/** Whether something has been so for longer than the grace. @param {boolean} holds */
function useLasting(holds) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    const timer = holds ? setTimeout(() => setLate(true), GRACE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && late;
}

/** Says so while the connection is down, and lists what is still on its way. */
export function Connection() {
  const entries = onTheWay.value;
  const isDown = useLasting(!online.value || silent.value);
  const isSlow = useLasting(entries.some(({ lingers }) => !lingers));
  // A phone has room for the newest alone, and for none above an open panel.
  const room = compact.value ? Number(!openPanel.value) : MOST_LISTED;
  const listed = isDown && room ? entries.slice(-room) : [];
  const count = entries.length;
  return html`<div class="connection" role="status">
    ${
      (isDown || isSlow) &&
      html`<div class=${classes("floating", isDown && "down")}>
        <p><${Icon} name=${isDown ? "offline" : "send"} />
          ${isDown ? t("Offline. Reconnecting…") : tn("Sending {n} action…", "Sending {n} actions…", count)}</p>
        ${isDown && count > 0 && html`<p class="hint">${tn("{n} action is kept, and will be sent.", "{n} actions are kept, and will be sent in order.", count)}</p>`}
        ${listed.map((entry) => html`<${Waiting} key=${entry.command.id} ...${entry} />`)}
      </div>`
    }
  </div>`;
}

/** @param {import("../../net/queue.js").Entry} entry */
function Waiting({ command, sent }) {
  const label = labelOf(command);
  return html`<div class="connection-entry row">
    <span class="grow truncate">${label}</span>
    ${!sent && html`<${IconButton} small icon="close" label=${t("Do not send “{action}”", { action: label })} onClick=${() => withdraw(command.id)} />`}
  </div>`;
}

/** The GM chooses who is shown a handout. */

import { formatList, t } from "../../i18n.js";
import { send, view } from "../../net/session.js";
import { confirmDialog, html, Menu, MenuItem } from "../../ui/index.js";
import { editHandout } from "./handout-form.js";
import { handoutTitle } from "./handouts.js";

/** @import { HandoutView } from "../../net/types.js" */

/** The seats that it is shown to. @param {HandoutView} handout */
const readersOf = ({ shown, to }) => view.value.seats.filter(({ id }) => shown || to?.includes(id));

/** Who has it, in words. @param {HandoutView} handout */
export function audienceOf(handout) {
  const players = handout.shown ? [t("Everybody")] : readersOf(handout).map(({ name }) => name);
  const names = [...players, ...(handout.on_screen ? [t("Shared screen")] : [])];
  return names.length ? formatList(names) : t("Only you");
}

/** @param {{handout: HandoutView}} props */
export function HandoutControls({ handout }) {
  const { id, shown, on_screen } = handout;
  const readers = readersOf(handout).map((seat) => seat.id);
  /** @param {{shown?: boolean, to?: string[], on_screen?: boolean}} fields */
  const change = (fields) => () => send({ type: "set_handout", handout: id, ...fields });
  /** @param {string} seat */
  const toggled = (seat) => (readers.includes(seat) ? readers.filter((other) => other !== seat) : [...readers, seat]);
  const remove = async () => {
    const text = t("“{title}” will be gone for good, for the players too.", { title: handoutTitle(handout) });
    if (await confirmDialog({ title: t("Delete"), text, submit: t("Delete"), danger: true }))
      await send({ type: "remove_handout", handout: id });
  };
  return html`<${Menu} small icon="eye" label=${t("Show to")} text=${t("Show")}>
      <${MenuItem} icon="users" checked=${Boolean(shown)} onClick=${change({ shown: !shown, to: [] })}>${t("Everybody")}<//>
      ${view.value.seats.map(
        (seat) => html`<${MenuItem} icon="user" checked=${readers.includes(seat.id)}
          onClick=${change({ shown: false, to: toggled(seat.id) })}>${seat.name}<//>`,
      )}
      <${MenuItem} icon="screen" checked=${Boolean(on_screen)} onClick=${change({ on_screen: !on_screen })}>${t("Shared screen")}<//>
      <hr />
      <${MenuItem} icon="eye-off" disabled=${!(shown || on_screen || readers.length)}
        onClick=${change({ shown: false, to: [], on_screen: false })}>${t("Take it back")}<//>
    <//>
    <${Menu} small label=${t("More for this handout")}>
      <${MenuItem} icon="edit" onClick=${() => editHandout(handout)}>${t("Edit")}<//>
      <${MenuItem} icon="trash" danger onClick=${remove}>${t("Delete")}<//>
    <//>`;
}

/** Who sits at the table, and which models they play. */

import { allModels, modelById } from "../../board/bases.js";
import { formatList, t, tn } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { gmOnline, isGm, send, view } from "../../net/session.js";
import { Badge, Button, confirmDialog, html, Menu, MenuItem } from "../../ui/index.js";
import { playerOf } from "../models/describe.js";
import { openPass } from "./pass.js";

/** @import { Seat } from "../../net/types.js" */

/** @param {Seat} seat */
async function removeSeat({ id, name }) {
  const agreed = await confirmDialog({
    title: t("Remove {name} from the table?", { name }),
    text: t("Their characters become free. To keep them from joining again, renew the code too."),
    submit: t("Remove"),
    danger: true,
  });
  if (agreed) await api.delete(tablePath(`/seats/${id}`));
}

/** Clears up after a guest who has taken many seats. @param {{seats: Seat[]}} props */
function RemoveUnused({ seats }) {
  const unused = seats.filter(({ online, models }) => !online && !models.length);
  const title = tn("Remove {n} unused seat", "Remove {n} unused seats", unused.length);
  const remove = async () => {
    const text = t(
      "These players are offline and have no character. To keep them from joining again, renew the code too.",
    );
    if (!(await confirmDialog({ title, text, submit: t("Remove"), danger: true }))) return;
    for (const { id } of unused) await api.delete(tablePath(`/seats/${id}`));
  };
  return unused.length > 2 && html`<${Button} small icon="trash" onClick=${remove}>${title}<//>`;
}

/** @param {{online: boolean}} props */
const Presence = ({ online }) =>
  html`<${Badge} tone=${online ? "good" : undefined}>${online ? t("Online") : t("Offline")}<//>`;

export function Seats() {
  const { seats } = view.value;
  if (!seats.length) return html`<p class="muted">${t("Nobody has joined yet. Players appear here as they do.")}</p>`;
  return html`${isGm && html`<${RemoveUnused} seats=${seats} />`}
  <ul class="list seats">
    ${!isGm && !view.value.solo && html`<li><strong class="grow">${t("GM")}</strong><${Presence} online=${gmOnline.value} /></li>`}
    ${seats.map((seat) => {
      const names = seat.models.flatMap((id) => modelById(id)?.name ?? []);
      return html`<li key=${seat.id}>
        <span class="grow">
          <strong>${seat.name}</strong>
          <span class="hint">${names.length ? formatList(names) : t("No character")}</span>
        </span>
        <${Presence} online=${seat.online} />
        ${isGm && html`<${SeatMenu} seat=${seat} />`}
      </li>`;
    })}
  </ul>`;
}

/** Player characters come first; any other model may be lent too. @param {{seat: Seat}} props */
function SeatMenu({ seat }) {
  const models = allModels.value.toSorted((a, b) => Number(b.pc) - Number(a.pc));
  return html`<${Menu} label=${t("Characters and seat of {name}", { name: seat.name })}>
    <${MenuItem} icon="link" onClick=${() => openPass(seat)}>${t("Go on from another device")}<//>
    <${MenuItem} icon="trash" danger onClick=${() => removeSeat(seat)}>${t("Remove from the table")}<//>
    <hr />
    ${models.map((model) => {
      const theirs = seat.models.includes(model.id);
      const other = !theirs && playerOf(model);
      return html`<${MenuItem} key=${model.id} icon=${model.pc ? "user" : "model"} checked=${theirs}
        onClick=${() => send({ type: "assign", model: model.id, seat: theirs ? null : seat.id })}>
        ${model.name}${other && html`<span class="hint">${t("Played by {name}", { name: other.name })}</span>`}
      <//>`;
    })}
  <//>`;
}

/** Who sits at the table, and which models they play. */

import { allModels, modelById } from "../../board/bases.js";
import { formatList, t, tn } from "../../i18n.js";
import { api, tablePath } from "../../net/api.js";
import { gmPresence, isGm, send, view } from "../../net/session.js";
import { Badge, Button, confirmDialog, html, Menu, MenuItem } from "../../ui/index.js";
import { isHere, scenes, titleOf } from "../campaign/state.js";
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

/** Its characters in every scene that this page is told of. @param {Seat} seat */
function charactersOf({ id, models }) {
  const away = scenes.value
    .filter((scene) => !isHere(scene))
    .flatMap((scene) =>
      scene.characters.flatMap(({ seat, name }) => (seat === id ? `${name} (${titleOf(scene)})` : [])),
    );
  return [...models.flatMap((model) => modelById(model)?.name ?? []), ...away];
}

/** Clears up after a guest who has taken many seats. @param {{seats: Seat[]}} props */
function RemoveUnused({ seats }) {
  const unused = seats.filter((seat) => !seat.online && !charactersOf(seat).length);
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

/** @param {{online: boolean, elsewhere: boolean}} props */
function Presence({ online, elsewhere }) {
  const text = elsewhere ? t("In another scene") : online ? t("Online") : t("Offline");
  return html`<${Badge} tone=${online ? "good" : undefined}>${text}<//>`;
}

export function Seats() {
  const { seats, campaign } = view.value;
  const none = campaign && !isGm ? t("No character in this scene") : t("No character");
  if (!seats.length) return html`<p class="muted">${t("Nobody has joined yet. Players appear here as they do.")}</p>`;
  return html`${isGm && html`<${RemoveUnused} seats=${seats} />`}
  <ul class="list seats">
    ${!isGm && !view.value.solo && html`<li><strong class="grow">${t("GM")}</strong><${Presence} ...${gmPresence.value} /></li>`}
    ${seats.map((seat) => {
      const names = charactersOf(seat);
      return html`<li key=${seat.id}>
        <span class="grow">
          <strong>${seat.name}</strong>
          <span class="hint">${names.length ? formatList(names) : none}</span>
        </span>
        <${Presence} online=${seat.online} elsewhere=${seat.elsewhere} />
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

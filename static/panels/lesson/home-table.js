/** Keeps a learner present at their real table, which might else skip them as absent, and tells when it needs them. */

import { signal } from "@preact/signals";
import { io } from "socket.io-client";
import { boot } from "../../net/boot.js";
import { applyPatch } from "../../net/patch.js";

/** @import { View } from "../../net/types.js" */

export const isAwaited = signal(false);

/** @param {string} table */
export function watchHomeTable(table) {
  const auth = { table, role: boot.role, language: boot.language };
  const socket = io({ forceNew: true, transports: ["websocket"], auth });
  /** @type {View} */
  let view;
  /** @param {View} fresh */
  const receive = (fresh) => {
    view = fresh;
    isAwaited.value = view.active.some((id) => view.you.models.includes(id)) || view.prompts.some(({ yours }) => yours);
  };
  socket.on("view", receive);
  socket.on("patch", ({ prev, seq, ops }) =>
    view?.seq === prev ? receive({ ...applyPatch(view, ops), seq }) : socket.emit("sync"),
  );
  socket.on("moved", (moved) => {
    socket.disconnect();
    watchHomeTable(moved.table);
  });
}

// What the signals between browsers have in common: who sent one, and the GM's camera.
import { t } from "../../i18n.js";
import { sendSignal } from "../../net/session.js";
import { framing, glideTo, visibleBox } from "../camera.js";
import { middleOf, rounded } from "../shapes.js";

/** @typedef {{at: import("../shapes.js").Point, width: number, height?: number | null}} SharedCamera */

/** @param {boolean} pull Whether the players' views go there too, and not only a screen that follows. */
export function shareCamera(pull) {
  const [left, bottom, right, top] = visibleBox();
  const at = rounded(middleOf([left, bottom, right, top]));
  sendSignal({ kind: "camera", at, width: right - left, height: top - bottom, pull });
}

/** @param {SharedCamera} shared */
export function followCamera({ at: [x, y], width, height }) {
  const [dx, dy] = [width / 2, (height ?? 0) / 2];
  glideTo(framing([x - dx, y - dy, x + dx, y + dy], 0));
}

/** @type {(who: {role: string, name: string}) => string} */
export const senderName = ({ role, name }) => (role === "gm" ? t("GM") : name);

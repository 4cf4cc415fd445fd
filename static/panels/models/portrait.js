import { initialsOf } from "../../board/models/base.js";
import { SideMark, sideLook } from "../../board/sides.js";
import { html } from "../../ui/index.js";

/** A model's face in a list: its picture or its initials, with its side's colour and emblem. @param {{model: import("../../net/types.js").Model}} props */
export function Portrait({ model }) {
  const { colour, shade } = sideLook(model.side);
  return html`<span class="portrait" aria-hidden="true" style=${{ background: shade, borderColor: colour }}
    data-initial=${model.portrait ? undefined : initialsOf(model.name)}>
    ${model.portrait && html`<img src="/pictures/${model.portrait}" alt="" />`}
    <${SideMark} side=${model.side} />
  </span>`;
}

import { initialsOf, numberOf } from "../../board/models/base.js";
import { iconAddress, iconOf } from "../../board/models/icons.js";
import { SideMark, sideLook } from "../../board/sides.js";
import { html } from "../../ui/index.js";

/** A model's face in a list, as on its base. @param {{model: import("../../net/types.js").Model}} props */
export function Portrait({ model }) {
  const { colour, shade } = sideLook(model.side);
  const icon = !model.portrait && iconOf(model);
  const address = icon ? iconAddress(icon) : model.portrait && `/pictures/${model.portrait}`;
  return html`<span class="portrait" aria-hidden="true" style=${{ background: shade, borderColor: colour }}
    data-initial=${address ? undefined : initialsOf(model.name)} data-number=${address ? numberOf(model.name) : undefined}>
    ${address && html`<img class=${icon ? "drawn" : undefined} src=${address} alt="" loading="lazy" draggable=${false} />`}
    <${SideMark} side=${model.side} />
  </span>`;
}

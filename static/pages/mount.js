import { render } from "preact";
import { html } from "../ui/index.js";

/** Draws the page, in place of whatever it showed before. @param {import("preact").ComponentType} Page */
export function mount(Page) {
  render(html`<${Page} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
}

export const Logo = ({ size = 32 }) => html`<img src="/static/ui/logo.svg" width=${size} height=${size} alt="" />`;

/** A page that has one thing to say. @param {{title: string, children?: import("../ui/html.js").Children}} props */
export function Splash({ title, children }) {
  return html`<main class="splash"><${Logo} size=${56} /><h1>${title}</h1>${children}</main>`;
}

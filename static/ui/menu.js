import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "./button.js";
import { classes, html } from "./html.js";
import { Icon } from "./icons.js";
import { keepInWindow, overlayPart, placeBeside } from "./overlay.js";
import { attempt } from "./toast.js";

/** @import { Children } from "./html.js" */
/** @typedef {Pick<HTMLElement, "getBoundingClientRect" | "focus">} Anchor */

/**
 * A button that opens a list of MenuItems. It shows only its icon, unless it has a `text`.
 * @param {{label: string, icon?: string, text?: string, children: Children} & Record<string, any>} props
 */
export function Menu({ label, icon = "more", text, children, ...rest }) {
  const [anchor, setAnchor] = useState(/** @type {HTMLElement | null} */ (null));
  const trigger = {
    icon,
    "aria-haspopup": "menu",
    "aria-expanded": Boolean(anchor),
    onClick: (/** @type {{currentTarget: HTMLElement}} */ event) => setAnchor(event.currentTarget),
    ...rest,
  };
  return html`${text ? html`<${Button} ...${trigger}>${text}<//>` : html`<${IconButton} label=${label} ...${trigger} />`}
    ${anchor && html`<${OpenMenu} label=${label} anchor=${anchor} onClose=${() => setAnchor(null)}>${children}<//>`}`;
}

/**
 * A list of MenuItems beside an anchor. It is drawn in the overlay, where no scrolling panel can clip it.
 * @param {{label: string, anchor: Anchor, onClose: () => void, children: Children}} props
 */
export function OpenMenu({ label, anchor, onClose, children }) {
  const [host] = useState(() => overlayPart("menu-host"));
  useLayoutEffect(
    () => () => {
      render(null, host);
      host.remove();
    },
    [],
  );
  useLayoutEffect(() => {
    const close = () => {
      anchor.focus();
      onClose();
    };
    render(html`<${MenuList} ...${{ label, anchor, close }}>${children}<//>`, host);
  });
  return null;
}

/** @param {{label: string, anchor: Anchor, close: () => void, children: Children}} props */
function MenuList({ label, anchor, close, children }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const items = () =>
    /** @type {HTMLElement[]} */ ([...(list.current?.querySelectorAll(".menu-item:not(:disabled)") ?? [])]);
  useLayoutEffect(() => {
    const menu = /** @type {HTMLElement} */ (list.current);
    placeBeside(menu, anchor, "start");
    items()[0]?.focus();
    // A group that unfolds makes it longer.
    const observer = new ResizeObserver(() => keepInWindow(menu));
    observer.observe(menu);
    return () => observer.disconnect();
  }, []);

  /** @param {KeyboardEvent} event */
  const navigate = (event) => {
    event.stopPropagation();
    const all = items();
    const at = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const next = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) all.at(next)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  };
  /** The press that opened the menu must not open the browser's too. @param {MouseEvent} event */
  const keepOwn = (event) => event.preventDefault();
  /** Unfolding a group is no choice yet. @param {MouseEvent} event */
  const isChoice = (event) => !(/** @type {Element} */ (event.target).closest(".menu-group-head"));
  /** @param {MouseEvent} event */
  const afterItem = (event) => isChoice(event) && close();
  /** @param {MouseEvent} event */
  const beforeItem = (event) => {
    // A group that unfolds can slide another item under the second click of a double one.
    if (event.detail > 1) event.stopPropagation();
    // Focus returns to the button before an item acts, so that a dialog which it opens hands it back there.
    else if (isChoice(event)) anchor.focus();
  };
  return html`<div class="menu-backdrop" onClick=${close} onContextMenu=${keepOwn}></div>
    <div ref=${list} class="menu" role="menu" aria-label=${label} onKeyDown=${navigate} onContextMenu=${keepOwn}
      onClickCapture=${beforeItem} onClick=${afterItem}>${children}</div>`;
}

/**
 * With `checked` it is a toggle, with `href` a link.
 * @param {{icon?: string, href?: string, checked?: boolean, danger?: boolean, onClick?: () => unknown,
 *   children: Children} & Record<string, any>} props
 */
export function MenuItem({ icon, href, checked, danger, onClick, children, ...rest }) {
  return html`<${href ? "a" : "button"} class=${classes("menu-item", danger && "danger")} href=${href}
    type=${href ? undefined : "button"} role=${checked === undefined ? "menuitem" : "menuitemcheckbox"}
    aria-checked=${checked} onClick=${() => onClick && attempt(onClick)} ...${rest}>
    ${icon && html`<${Icon} name=${icon} size=${18} />`}
    <span class="grow">${children}</span>
    ${checked && html`<${Icon} name="check" size=${16} />`}
  <//>`;
}

/** MenuItems that are folded away under one. @param {{label: string, icon: string, children: Children}} props */
export function MenuGroup({ label, icon, children }) {
  const [isOpen, setOpen] = useState(false);
  /** @param {KeyboardEvent} event */
  const foldByKey = ({ key }) => {
    if (key === "ArrowRight" || key === "ArrowLeft") setOpen(key === "ArrowRight");
  };
  return html`<button type="button" class="menu-item menu-group-head" role="menuitem" aria-expanded=${isOpen}
      onClick=${() => setOpen(!isOpen)} onKeyDown=${foldByKey}>
      <${Icon} name=${icon} size=${18} />
      <span class="grow">${label}</span>
      <${Icon} name=${isOpen ? "up" : "down"} size=${16} />
    </button>
    ${isOpen && html`<div class="menu-group" role="group" aria-label=${label}>${children}</div>`}`;
}

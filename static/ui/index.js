/** The interface kit. Its classes and design tokens are in css/kit-*.css. */

export { announce } from "./announce.js";
export { Button, FileButton, IconButton } from "./button.js";
export { Segmented, Select, Switch, Tabs } from "./choices.js";
export { askText, confirmDialog, Dialog, openDialog } from "./dialog.js";
export { Badge, Empty, Meter, RuleLink, Section, Table } from "./display.js";
export { doubleTapGuard } from "./double-tap.js";
export { Field, NumberField, TextField } from "./field.js";
export { optionsOf, setterOf, togglerOf, useRecord } from "./forms.js";
export { useApi, useLoading, useQuery } from "./hooks.js";
export { classes, html } from "./html.js";
export { addIcons, Icon } from "./icons.js";
export { LengthField } from "./length-field.js";
export { Menu, MenuGroup, MenuItem, OpenMenu } from "./menu.js";
export { addPanel, addToSlot, Slot } from "./registry.js";
export { matches } from "./search.js";
export { addShortcut, isTyping } from "./shortcuts.js";
export { useSideScroller } from "./side-scroller.js";
export { attempt, toast } from "./toast.js";

import { h } from "preact";

export const Board = () => h("div", { class: "board" });

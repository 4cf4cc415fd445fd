import htm from "htm";
import { h } from "preact";

/** @typedef {import("preact").ComponentChildren} Children */

export const html = htm.bind(h);

/** Joins the class names that apply. @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

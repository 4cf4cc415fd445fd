/** What the server wrote into the page: who is looking, at which table, in which language. */

/**
 * @type {{page: string, role: import("./types.js").Role, table: string, language: string,
 *   languages: Record<string, string>, catalogue: Record<string, string | string[]>, features: string[]}
 *   & import("./types.js").Json}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/** The language as a BCP 47 tag, such as pt-BR. */
export const locale = document.documentElement.lang;

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether any of the texts holds the words searched for, whatever their case and accents. */
export function matches(/** @type {string} */ search, /** @type {(string | undefined)[]} */ ...texts) {
  return !search || folded(texts.join(" ")).includes(folded(search.trim()));
}

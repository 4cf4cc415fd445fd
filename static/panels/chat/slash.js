/** Reads a line of chat, which may start with a slash command. It touches no page, so Node can test it. */

/**
 * `to` is null for everybody, and otherwise the seats that hear it besides the GM.
 * @typedef {{text: string, to: string[] | null} | {dice: string, label: string, to: string[] | null}
 *   | {problem: "command" | "name" | "namesakes" | "empty"}} Line
 * @typedef {{name: string, seats: string[]}} Listener
 */

/** @param {string} text */
const folded = (text) => text.normalize("NFC").toLowerCase();

/** Whom a whisper starts with, and the rest. A name may hold spaces, so the longest that fits wins. @param {string} text @param {Listener[]} listeners @returns {Line} */
function whisper(text, listeners) {
  const [, quoted, afterQuote] = text.match(/^["“„«[](.+?)["”“»\]][\s:,]*(.*)$/s) ?? [];
  const ends = [...text.matchAll(/[\s:,]+|$/g)].reverse();
  const cuts = quoted ? [[quoted, afterQuote]] : [];
  cuts.push(...ends.map(({ index, 0: gap }) => [text.slice(0, index), text.slice(index + gap.length)]));
  for (const [name, rest] of cuts) {
    const named = listeners.filter((listener) => folded(listener.name) === folded(name));
    if (new Set(named.map(({ seats }) => String(seats))).size > 1) return { problem: "namesakes" };
    if (named.length) return rest ? { text: rest, to: named[0].seats } : { problem: "empty" };
  }
  return { problem: "name" };
}

/** What follows a `#` says what the roll is for. @param {string} text @param {string[] | null} to @returns {Line} */
function roll(text, to) {
  const [dice, ...label] = text.split("#");
  return { dice: dice.trim() || "1d20", label: label.join("#").trim(), to };
}

/**
 * @param {string} typed
 * @param {string[] | null} to The audience that is chosen beside the field.
 * @param {Listener[]} listeners
 * @returns {Line}
 */
export function readLine(typed, to, listeners) {
  const line = typed.trim();
  if (line.startsWith("//")) return { text: line.slice(1), to };
  const [, command, rest] = line.match(/^\/(\S*)\s*(.*)$/s) ?? [];
  if (command === undefined) return { text: line, to };
  const word = command.toLowerCase();
  if (["r", "roll"].includes(word)) return roll(rest, to);
  if (["gr", "gmr", "gmroll"].includes(word)) return roll(rest, []);
  return ["w", "whisper"].includes(word) ? whisper(rest, listeners) : { problem: "command" };
}

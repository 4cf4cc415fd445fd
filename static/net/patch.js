/** JSON Patch (RFC 6902), for the three operations that the server sends. */

/** @typedef {{op: "add" | "remove" | "replace", path: string, value?: unknown}} Operation */

/**
 * Returns the patched document, copying only the containers on each operation's path.
 * @template T
 * @param {T} document
 * @param {Operation[]} operations
 * @returns {T}
 */
export function applyPatch(document, operations) {
  const copies = new WeakSet();

  /** @type {(node: any, keys: string[], operation: Operation) => any} */
  const apply = (node, [key, ...rest], operation) => {
    if (key === undefined) return operation.value;
    if (node === null || typeof node !== "object") throw new TypeError(`Nothing at ${operation.path}`);
    const copy = copies.has(node) ? node : Array.isArray(node) ? [...node] : { ...node };
    copies.add(copy);
    if (rest.length) put(copy, key, apply(copy[key], rest, operation));
    else if (Array.isArray(copy)) splice(copy, key, operation);
    else if (operation.op === "remove") delete copy[key];
    else put(copy, key, operation.value);
    return copy;
  };

  return operations.reduce((node, operation) => apply(node, keysOf(operation.path), operation), document);
}

/** @param {string} pointer */
function keysOf(pointer) {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * Ids come from users' files, and plain assignment would treat one called `__proto__` as no key at all.
 * @type {(container: object, key: string, value: unknown) => void}
 */
function put(container, key, value) {
  Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
}

/** @type {(list: unknown[], key: string, operation: Operation) => void} */
function splice(list, key, { op, value }) {
  const index = key === "-" ? list.length : Number(key);
  list.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
}

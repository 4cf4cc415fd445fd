/** The HTTP API. Paths are relative to /api/v1. A failure rejects with an ApiError worded for the reader. */

import { t } from "../i18n.js";
import { boot, locale } from "./boot.js";

const PREFIX = "/api/v1";
const PROGRESS_MS = 300;
// The role says which of this browser's cookies is meant: a player's page on the GM's laptop stays a player's.
const HEADERS = { "X-Refrega-Role": boot.role, "Accept-Language": locale };

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached, or its answer was cut off.
   * @param {{code: string, text: string, plain?: string, field?: string | null}} [error]
   */
  constructor(status, error) {
    super(
      error?.plain ?? error?.text ?? (status ? t("The server could not do that.") : t("The server cannot be reached.")),
    );
    this.status = status;
    this.code = error?.code ?? "unreachable";
    this.field = error?.field;
    this.plain = this.message;
  }
}

/** The network, or leaving the page, can cut a request off at any point up to its last byte. @returns {never} */
function cutOff() {
  throw new ApiError(0);
}

/** @type {(method: string, path: string, body?: unknown, usual?: Record<string, string>) => Promise<Response>} */
async function respond(method, path, body, usual = HEADERS) {
  const headers = body === undefined ? usual : { ...usual, "Content-Type": "application/json" };
  const response = await fetch(PREFIX + path, { method, headers, body: JSON.stringify(body) }).catch(cutOff);
  if (!response.ok) throw new ApiError(response.status, (await response.json().catch(() => null))?.error);
  return response;
}

/** @type {(method: string, path: string, body?: unknown) => Promise<any>} */
async function request(method, path, body) {
  const response = await respond(method, path, body);
  return response.status === 204 ? null : response.json().catch(cutOff);
}

export const api = {
  /** @param {string} path */
  get: (path) => request("GET", path),
  /** @param {string} path @param {unknown} [body] */
  post: (path, body = {}) => request("POST", path, body),
  /** @param {string} path @param {unknown} body */
  put: (path, body) => request("PUT", path, body),
  /** @param {string} path @param {unknown} body */
  patch: (path, body) => request("PATCH", path, body),
  /** @param {string} path */
  delete: (path) => request("DELETE", path),
};

/** The path of something at this page's table, such as `tablePath("/export")`. */
export const tablePath = (rest = "") => `/tables/${boot.table}${rest}`;

/** An API path as an address for an image, which can send no header to name its role. @param {string} path */
export const imageAddress = (path) => `${PREFIX}${path}${path.includes("?") ? "&" : "?"}role=${boot.role}`;

/**
 * Sends a request that may take long, and meanwhile asks the server how far it has come.
 * @template T
 * @param {(headers: Record<string, string>) => Promise<T>} send
 * @param {(share: number) => void} [onWork]
 */
async function following(send, onWork) {
  const token = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let isOver = !onWork;
  const ask = async () => {
    const answer = isOver ? null : await api.get(`/progress/${token}`).catch(() => null);
    if (isOver) return;
    if (answer?.share) onWork?.(answer.share);
    setTimeout(ask, PROGRESS_MS);
  };
  setTimeout(ask, PROGRESS_MS);
  try {
    return await send({ ...HEADERS, "X-Refrega-Progress": token });
  } finally {
    isOver = true;
  }
}

/**
 * Posts a multipart form.
 * @param {string} path
 * @param {Record<string, string | Blob>} fields
 * @param {(share: number) => void} [onSent]
 * @param {(share: number) => void} [onRead] Only a long backup reports this.
 * @returns {Promise<any>}
 */
export function upload(path, fields, onSent, onRead) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return following((headers) => postForm(path, form, headers, onSent), onRead);
}

/**
 * XMLHttpRequest, because fetch cannot report an upload's progress.
 * @type {(path: string, form: FormData, headers: Record<string, string>, onSent?: (share: number) => void) => Promise<any>}
 */
function postForm(path, form, headers, onSent) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("POST", PREFIX + path);
    call.responseType = "json";
    for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
    call.upload.onprogress = ({ loaded, total }) => onSent?.(total ? loaded / total : 0);
    call.onerror = call.onabort = () => reject(new ApiError(0));
    call.onload = () => {
      if (call.status < 300) return resolve(call.response);
      // Here the field is a place in the reader's own file, which they need in order to mend it.
      const error = call.response?.error;
      reject(new ApiError(call.status, error && { code: error.code, text: error.text }));
    };
    call.send(form);
  });
}

/** Saves a blob in the reader's downloads. @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Saves what the API answers at a path. Unlike a plain link, it reports a failure.
 * @param {string} path
 * @param {string} name
 * @param {(share: number) => void} [onWork]
 */
export async function download(path, name, onWork) {
  const response = await following((headers) => respond("GET", path, undefined, headers), onWork);
  saveFile(await response.blob().catch(cutOff), name);
}

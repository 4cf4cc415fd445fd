/** Getting a file to the server: dropping it on the page, and watching it go. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n.js";
import { ApiError, upload } from "../../net/api.js";
import { attempt, Button, Dialog, html, openDialog } from "../../ui/index.js";
import { topDialog } from "../../ui/overlay.js";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif,image/avif";
/** The server's limits, known here only to spare the wait for its refusal. */
const MOST_MEGABYTES = 100;
const BIG_BACKUP = { path: "/campaigns/restore", megabytes: 500 };

/** Where a file goes to become a table. Only a campaign's backup may be past the usual limit. @param {File} file */
export const newTablePath = (file) =>
  file.size > MOST_MEGABYTES * 2 ** 20 && /\.zip$/i.test(file.name) ? BIG_BACKUP.path : "/tables";

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

/** Of files that come together, a picture is taken for the map's. @param {File[]} files */
export function mapAndPicture(files) {
  const file = files.find((one) => !isPicture(one)) ?? files[0];
  return { file, picture: files.find((one) => one !== file && isPicture(one)) };
}

/** A dialog that asks for a file takes a dropped one as if it had been chosen. @param {FileList} files */
function offerToDialog(files) {
  const input = topDialog()?.querySelector("input[type=file]");
  if (!(input instanceof HTMLInputElement)) return;
  input.files = files;
  input.dispatchEvent(new Event("change"));
}

/**
 * Takes files wherever on the page they are dropped, and says so while they are dragged across it.
 * @param {string} notice
 * @param {(files: File[], event: DragEvent) => unknown} onFiles
 */
export function acceptDrops(notice, onFiles) {
  const veil = Object.assign(document.createElement("div"), {
    className: "drop-veil",
    textContent: notice,
    hidden: true,
  });
  document.body.append(veil);
  /** @param {DragEvent} event */
  const hear = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Left to itself, the browser would leave the game to show the file.
    event.preventDefault();
    const [free, files] = [!topDialog(), [...event.dataTransfer.files]];
    veil.hidden = !free || event.type === "drop" || (event.type === "dragleave" && !event.relatedTarget);
    if (event.type !== "drop" || !files.length) return;
    if (free) attempt(() => onFiles(files, event));
    else offerToDialog(event.dataTransfer.files);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) window.addEventListener(type, hear);
}

/**
 * Uploads a file behind a dialog that shows how far it has come. A failure stays on the screen until it is dismissed,
 * and the result is then undefined.
 * @param {string} path
 * @param {File} file
 * @param {Record<string, () => unknown>} [instead] What to do, by error code, in place of showing that error.
 * @param {Record<string, string>} [parts] Further parts of the form.
 * @returns {Promise<any>}
 */
export function transfer(path, file, instead = {}, parts = {}) {
  const [sent, read, failure] = [signal(0), signal(0), signal("")];
  const most = path === BIG_BACKUP.path ? BIG_BACKUP.megabytes : MOST_MEGABYTES;
  const tooLarge = { code: "too_much", text: t("The file is larger than the limit of {most} MB.", { most }) };
  return openDialog((close) => {
    useEffect(() => {
      const fits = file.size <= most * 2 ** 20;
      const sending = fits
        ? upload(
            path,
            { ...parts, file },
            (share) => (sent.value = share),
            (share) => (read.value = share),
          )
        : Promise.reject(new ApiError(413, tooLarge));
      sending.then(close, (error) => {
        failure.value = error.message;
        if (!instead[error.code]) return;
        close();
        instead[error.code]();
      });
    }, []);
    if (failure.value) {
      return html`<${Dialog} title=${t("{file} could not be read", { file: file.name })} onClose=${close}
        actions=${html`<${Button} kind="primary" onClick=${() => close()}>${t("OK")}<//>`}>
        <p class="notice bad" role="alert">${failure.value}</p>
      <//>`;
    }
    const [doing, share] = sent.value < 1 ? [t("Sending…"), sent.value] : [t("Reading…"), read.value];
    return html`<${Dialog} title=${file.name} onClose=${close}>
      <p role="status">${doing}</p>
      <progress key=${doing} class="import-progress" aria-label=${doing} ...${share ? { value: share } : {}} />
    <//>`;
  });
}

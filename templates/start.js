// Stands inline before all else, so that a page is never blank: it says when the browser is too old, and loads the
// page again when the network has lost one of its files. Old browsers must be able to parse it.
(() => {
  const RETRY_MS = 1000;
  const LEAVING_MS = 10000;
  const MOST_RELOADS = 5;
  const FORGET_MS = 60000;
  // Only its wording tells a lost module from a faulty one. These are Chromium's and Firefox's, and Safari's.
  const LOST_MODULE = /dynamically imported module|Importing a module script failed/;
  const texts = document.currentScript.dataset;
  let hasFailed = false;
  let leftAt = 0;

  function show(text) {
    hasFailed = true;
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", () => show(text));
    for (const part of Array.from(document.body.children)) part.style.display = "none";
    const notice = Object.assign(document.createElement("p"), { className: "splash", textContent: text });
    notice.setAttribute("role", "alert");
    document.body.appendChild(notice);
  }

  /** Reloading waits for the server, since the browser's own error page would never try again. */
  function reloadWhenReachable() {
    const { reloads = 0, time = 0 } = history.state || {};
    const recent = Date.now() - time < FORGET_MS ? reloads : 0;
    if (recent >= MOST_RELOADS) return show(texts.broken);
    const probe = new XMLHttpRequest();
    probe.open("GET", "/healthz");
    probe.timeout = 3 * RETRY_MS;
    probe.onloadend = () => {
      if (probe.status !== 200) return setTimeout(reloadWhenReachable, RETRY_MS);
      history.replaceState({ reloads: recent + 1, time: Date.now() }, "");
      location.reload();
    };
    probe.send();
  }

  function recover() {
    if (hasFailed) return;
    // Firefox drops a page's files as soon as it sets out for the next page, and a reload would call that off.
    if (Date.now() - leftAt < LEAVING_MS) return setTimeout(recover, RETRY_MS);
    show(texts.lost);
    setTimeout(reloadWhenReachable, RETRY_MS);
  }

  /** A lost file is no fault of the page's, so it stays out of the console. */
  function recoverFrom(event) {
    event.preventDefault();
    recover();
  }

  const isRecent =
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap") &&
    Array.prototype.toSorted &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("selector(&)");
  if (!isRecent) return show(texts.old);

  const isNeeded = (element) => element.tagName === "SCRIPT" || element.rel === "stylesheet";
  const isLoss = (event) => isNeeded(event.target) || LOST_MODULE.test(event.message || event.reason);
  addEventListener("error", (event) => isLoss(event) && recoverFrom(event), true);
  addEventListener("unhandledrejection", (event) => isLoss(event) && recoverFrom(event));
  addEventListener("beforeunload", () => (leftAt = Date.now()));
  // The page itself was cut short.
  addEventListener("DOMContentLoaded", () => document.getElementById("app") || recover());
})();

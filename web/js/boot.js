// Runs first, inline: defines window.turnThree, and explains whatever goes wrong. It needs no
// other file and no recent syntax, so it can still speak when nothing else loads.
(() => {
  "use strict";

  const TOO_OLD = "This browser is too old. Use a current Chrome, Edge, Firefox or Safari.";
  const site = new URL(".", location.href);
  const worker = `${site}${document.currentScript.dataset.app}/worker.js`;
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => {
    // Unlike DOMContentLoaded, this does not wait for modules, which may never arrive.
    document.addEventListener("readystatechange", resolve, { once: true });
  });

  // What the scripts of this folder share. It is not for Python.
  const boot = { site, parsed, stopped: false, isStarting, fail, reload: () => location.reload() };
  const solverMayStart = new Promise((resolve) => (boot.allowSolver = resolve));

  window.turnThree = {
    prefix: `turn-three:${site.pathname}:`,
    startSolver: () => solverMayStart.then(() => new Worker(worker, { type: "module" })),
    // Python takes three times as long to read these from the event itself.
    withPoint: (heard) => (event) =>
      heard(event.pointerId, event.clientX, event.clientY, event.timeStamp),
    crashed,
    boot,
  };

  function isStarting() {
    return !document.body || /loading|failed/.test(document.body.dataset.state);
  }

  // Only the first cause is shown: later errors follow from it.
  async function explain(title, text) {
    if (boot.stopped) return;
    boot.stopped = true;
    await parsed;
    if (!document.body) document.body = document.createElement("body");
    if (isStarting()) document.body.dataset.state = "failed";
    if (!byId("reload")) {
      document.body.textContent = `${title}. ${text}`; // The page itself was cut short.
      return;
    }
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    byId("failure-title").textContent = title;
    byId("failure-text").textContent = text;
    byId("failure").hidden = false;
    byId("reload").onclick = () => boot.reload();
    byId("reload").focus();
  }

  function fail(cause) {
    explain("Turn Three cannot start", cause);
  }

  function crashed(detail) {
    console.error(detail);
    // Of a traceback, the player sees only the line that names the error.
    const lines = String(detail).trim().split("\n").reverse();
    const error = (lines.find((line) => /^[\w.]+Error\b/.test(line)) || lines[0]).slice(0, 300);
    if (isStarting()) fail(`Its Python code stopped with an error. ${error}`);
    else explain("Something went wrong", `Your saved game is safe. Reload to go on. (${error})`);
  }

  function onError(event) {
    const error = event.error || event.reason;
    if (!error) return;
    if (error.name === "PythonError" || error.pyodide_fatal_error) {
      event.preventDefault();
      crashed(error.message);
    } else if (isStarting() && String(event.filename).startsWith(site)) {
      fail(error.name === "SyntaxError" ? TOO_OLD : `One of its scripts stopped. ${error}`);
    }
  }

  addEventListener("error", onError);
  addEventListener("unhandledrejection", onError);
  if (location.protocol === "file:") {
    fail("It was opened as a file, and needs a web server. Run: python build.py serve");
  } else if (typeof WebAssembly !== "object") {
    fail("It needs WebAssembly, which this browser lacks or has turned off.");
  } else if (!(WebAssembly.Tag && window.structuredClone && window.HTMLDialogElement)) {
    fail(TOO_OLD);
  }
})();

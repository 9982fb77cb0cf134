// Runs first, inline: defines window.turnThree, and explains whatever goes wrong. It needs no
// other file and no recent syntax, so it can still speak when nothing else loads.
(() => {
  "use strict";

  const site = new URL(".", location.href);
  const { app, storage, browsers, puzzles } = document.currentScript.dataset;
  const worker = `${site}${app}/worker.js`;
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => {
    // Unlike DOMContentLoaded, this does not wait for modules, which may never arrive.
    document.addEventListener("readystatechange", resolve, { once: true });
  });

  // What the scripts of this folder share. It is not for Python.
  const boot = { site, parsed, stopped: false, isStarting, fail, reload: () => location.reload() };
  boot._ = _;
  boot.once = once;
  boot.release = document.querySelector("meta[name=turn-three-release]").content;
  boot.cache = `turn-three:${site.pathname}:${boot.release}`; // As sw.js names it.
  boot.texts = {};
  boot.worded = parsed; // Settles once the page is there, in the player's language.
  boot.oldest = JSON.parse(browsers);
  boot.tooOld = _(
    "This browser is too old. Use Safari {safari}, Chrome {chrome}, Firefox {firefox} or newer.",
    boot.oldest,
  );
  const solverMayStart = new Promise((resolve) => (boot.allowSolver = resolve));

  const prefix = `turn-three:${storage || site.pathname}:`;

  // The names of our keys that begin so. Python takes far longer to go through them itself.
  const names = (area, start) =>
    Object.keys(area)
      .filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  const texts = (area, start) =>
    Object.fromEntries(names(area, start).map((name) => [name, area.getItem(prefix + name)]));

  window.turnThree = {
    prefix,
    stored: {
      names: (area, start) => JSON.stringify(names(area, start)),
      texts: (area, start) => JSON.stringify(texts(area, start)),
    },
    startSolver: () =>
      solverMayStart.then(() => new Worker(worker, { type: "module", name: boot.cache })),
    puzzles: (game) =>
      fetch(`${site}${puzzles}/${game}.txt`)
        .then((response) => (response.ok ? response.text() : ""))
        .catch(() => ""),
    crashed,
    boot,
  };

  boot.diskFull = new Promise((resolve) => (window.turnThree.makeRoom = resolve));

  // Marks a message. It is worded when it is shown, as the language may not have arrived yet.
  function _(message, blanks) {
    const fill = (text) => text.replace(/\{(\w+)\}/g, (blank, name) => blanks[name]);
    return { toString: () => fill(boot.texts[message] || message) };
  }

  // Settles when the hooks on <body> pass this test.
  function once(passes) {
    return new Promise((resolve) => {
      const look = () => {
        if (!passes(document.body.dataset)) return;
        observer.disconnect();
        resolve();
      };
      const observer = new MutationObserver(look);
      observer.observe(document.body, { attributes: true });
      look();
    });
  }

  function isStarting() {
    return !document.body || /loading|failed/.test(document.body.dataset.state);
  }

  // Only the first cause is shown: later errors follow from it.
  async function explain(title, text) {
    if (boot.stopped) return;
    boot.stopped = true;
    await boot.worded;
    if (!document.body) document.body = document.createElement("body");
    if (isStarting()) document.body.dataset.state = "failed";
    if (!byId("rescue")) {
      document.body.innerText = `${title}\n${text}`; // The page itself was cut short.
      return;
    }
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    byId("failure-title").textContent = title;
    byId("failure-text").textContent = text;
    byId("failure").hidden = false;
    byId("reload").onclick = () => boot.reload();
    byId("reload").focus();
    offerBackup();
  }

  // Python is not running, so this backup is every record as it is. An import reads them.
  function offerBackup() {
    let kept;
    try {
      kept = texts(localStorage, "");
    } catch {
      return; // Storage is blocked.
    }
    const empty = { settings: {}, games: [], results: [], archive: [] };
    const backup = JSON.stringify({ app: "turn-three", version: 1, ...empty, kept });
    byId("rescue").hidden = !Object.keys(kept).some((name) => /^(game|result|archive)/.test(name));
    byId("rescue").onclick = () => {
      const href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: "turn-three.json" }).click();
    };
  }

  function fail(cause) {
    explain(_("Turn Three cannot start"), cause);
  }

  function crashed(detail) {
    console.error(detail);
    // Of a traceback, the player sees only the line that names the error.
    const lines = String(detail).trim().split("\n").reverse();
    const error = (lines.find((line) => /^[\w.]+Error\b/.test(line)) || lines[0]).slice(0, 300);
    if (isStarting()) return fail(_("Its Python code stopped with an error. {error}", { error }));
    const advice = _("Your saved game is safe. Reload to go on. ({error})", { error });
    explain(_("Something went wrong"), advice);
  }

  function onError(event) {
    const error = event.error || event.reason;
    if (!error) return;
    if (error.name === "PythonError" || error.pyodide_fatal_error) {
      event.preventDefault();
      crashed(error.message);
    } else if (isStarting() && String(event.filename).startsWith(site)) {
      if (error.name === "SyntaxError") fail(boot.tooOld);
      else fail(_("One of its scripts stopped. {error}", { error }));
    }
  }

  // It may come before Python has started, which offers installing when the time is right.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    window.turnThree.installPrompt = event;
  });
  addEventListener("error", onError);
  addEventListener("unhandledrejection", onError);
})();

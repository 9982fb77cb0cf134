// Runs inline, last: starts the big downloads at once, shows their progress, and names
// the cause when any file does not arrive. What fails here never settles; `boot.fail` has said why.
(() => {
  "use strict";

  const STALL_SECONDS = 30;
  const TYPES = { css: "text/css", js: "javascript", wasm: "application/wasm" };

  const { boot, prefix } = window.turnThree;
  const { _ } = boot;
  // Sizes come from the build: behind gzip, Content-Length says nothing of the bytes we read.
  const sizes = JSON.parse(document.currentScript.dataset.downloads);
  const { app } = document.currentScript.dataset;
  const sum = (lengths) => Object.values(lengths).reduce((total, length) => total + length, 0);
  const received = {};
  let percentShown = 0;
  let quietSeconds = 0;
  let search;

  function giveUp(cause) {
    boot.fail(cause);
    return new Promise(() => {});
  }

  // These throw the message that says what is wrong.
  async function request(url, cache) {
    const file = url.split("/").pop();
    const response = await fetch(url, { cache }).catch(() => {
      throw _("The download of {file} failed. Check your connection, then reload.", { file });
    });
    const { ok, status, headers } = response;
    if (!ok) {
      throw _("The download of {file} failed: the server answered {status}.", { file, status });
    }
    const type = headers.get("Content-Type") || "?";
    if (type.includes("text/html")) {
      throw _("The server sent a web page in place of {file}. Reload in a while.", { file });
    }
    const wanted = TYPES[file.split(".").pop()] || "";
    if (type.includes(wanted)) return response;
    const blanks = { file, type, wanted };
    throw _("The server sent {file} with the wrong MIME type: {type}, not {wanted}.", blanks);
  }

  async function download(path, cache) {
    const reader = (await request(boot.site + path, cache)).body.getReader();
    const bytes = new Uint8Array(sizes[path]);
    let length = 0;
    for (;;) {
      const { value: chunk } = await reader.read().catch(() => ({}));
      if (!chunk || length + chunk.length > bytes.length) break;
      bytes.set(chunk, length);
      length += chunk.length;
      progress(path, length);
    }
    if (length === bytes.length) return bytes;
    const blanks = { file: path.split("/").pop() };
    throw _("The download of {file} failed part-way. Check your connection, then reload.", blanks);
  }

  function compile(bytes) {
    return WebAssembly.compile(bytes).catch(() => {
      throw _("Its WebAssembly does not compile: the browser is too old, or the file is damaged.");
    });
  }

  function progress(path, length) {
    received[path] = length;
    quietSeconds = 0;
    boot.worded.then(showProgress);
  }

  function showProgress() {
    const text = document.getElementById("loading-text");
    const percent = Math.floor((100 * sum(received)) / sum(sizes));
    if (!text || percent === percentShown) return;
    percentShown = percent;
    document.getElementById("progress").value = percent / 100;
    // The first use of Intl is slow, and English needs none.
    const { code } = window.turnThree.language;
    const share =
      code === "en" ? `${percent}%` : (percent / 100).toLocaleString(code, { style: "percent" });
    text.textContent = percent < 100 ? _("Loading… {share}", { share }) : _("Starting…");
  }

  // The browser keeps the machine code for the next visit, but only if it compiles straight from
  // a response. That shows no progress, so it is only for a file that our worker holds.
  async function compileCached(path) {
    const url = boot.site + path;
    const { controller } = navigator.serviceWorker || {};
    const served = controller && controller.scriptURL === `${boot.site}sw.js`;
    if (!(served && (await caches.match(url)))) throw new Error(`${path} is not cached`);
    const wasm = await WebAssembly.compileStreaming(fetch(url));
    progress(path, sizes[path]);
    return wasm;
  }

  // Begun here, the disk is read while the page is laid out. snapshot.js checks what it gives.
  async function readSnapshot() {
    const response = await caches.match(`${boot.site}${app}/snapshot`, { cacheName: boot.cache });
    return { headers: response.headers, bytes: await (await response.blob()).arrayBuffer() };
  }

  // A wrong answer may sit in the browser's cache, where no reload of the page would disturb it.
  // So a second attempt goes past that cache, and replaces what is in it.
  function begin(path, use) {
    const attempt = async (cache) => {
      const bytes = await download(path, cache);
      return [bytes, await use(bytes)];
    };
    const done = attempt("default")
      .catch(() => attempt("reload"))
      .catch(giveUp);
    boot.downloads.set(
      boot.site + path,
      done.then(([bytes]) => bytes),
    );
    return done.then(([, made]) => made);
  }

  // A script that fails to load does not say why, nor which of its imports is to blame.
  function findBadFile() {
    search = search || searchFiles();
  }

  async function searchFiles() {
    await boot.parsed;
    const tags = document.querySelectorAll("script[src], [rel=modulepreload], [rel=stylesheet]");
    const urls = Array.from(tags, (tag) => tag.src || tag.href);
    const ours = urls.filter((url) => url.startsWith(boot.site));
    // Each is read whole, past the browser's cache, so that the next load finds a fresh copy.
    const refresh = async (url) => (await request(url, "reload")).blob().catch(() => {});
    const outcomes = await Promise.allSettled(ours.map(refresh));
    const cause = outcomes.map(({ reason }) => reason).find(Boolean);
    if (cause) boot.fail(cause);
    else if (mayTryAgain()) location.reload(); // Only the browser's copy was bad, and it is gone.
    else boot.fail(_("A script or the styles did not arrive. Check your connection, then reload."));
  }

  // Once for each release in a tab, so that it can never become a loop.
  function mayTryAgain() {
    const key = `${prefix}tried-again`;
    try {
      if (boot.stopped || sessionStorage.getItem(key) === boot.release) return false;
      sessionStorage.setItem(key, boot.release);
      return true;
    } catch (blocked) {
      return false;
    }
  }

  function onLoadError({ target: tag }) {
    const needed = tag.tagName === "SCRIPT" || tag.rel === "stylesheet";
    if (needed && boot.isStarting() && (tag.src || tag.href).startsWith(boot.site)) findBadFile();
  }

  // Counts ticks, not time: a slow phone that is busy starting Python has not stalled.
  const stallTimer = setInterval(() => {
    if (boot.stopped || !boot.isStarting()) return clearInterval(stallTimer);
    if (++quietSeconds < STALL_SECONDS) return;
    boot.fail(_("The download has stalled. Check your connection, then reload."));
    // A stalled stylesheet or script holds up the rest of the page, and the message with it.
    if (document.readyState === "loading") window.stop();
  }, 1000);

  boot.parsed.then(() => {
    if (document.querySelector("[data-release]")) return;
    boot.fail(_("Only part of its page arrived. Reload in a while."));
  });
  boot.findBadFile = findBadFile;
  boot.downloads = new Map();
  if (boot.stopped) return;
  addEventListener("error", onLoadError, true);
  boot.snapshot = readSnapshot().catch(() => {});
  for (const path of Object.keys(sizes)) {
    if (!path.endsWith(".wasm")) begin(path, () => {});
    else boot.wasm = compileCached(path).catch(() => begin(path, compile));
  }
  // Python holds on to the page's elements, so it must not start before they are translated.
  boot.wasm = boot.wasm.then((wasm) => boot.worded.then(() => wasm));
})();

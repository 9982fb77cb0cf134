// Runs inline after boot.js: starts the big downloads at once, shows their progress, and names
// the cause when any file does not arrive. What fails here never settles; `boot.fail` has said why.
(() => {
  "use strict";

  const STALL_SECONDS = 30;
  const TYPES = { css: "text/css", js: "javascript", wasm: "application/wasm" };
  const TRY_AGAIN = "Check your connection, then reload.";

  const { boot } = window.turnThree;
  // Sizes come from the build: behind gzip, Content-Length says nothing of the bytes we read.
  const sizes = JSON.parse(document.currentScript.dataset.downloads);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  let percentShown = 0;
  let quietSeconds = 0;

  function giveUp(cause) {
    boot.fail(cause);
    return new Promise(() => {});
  }

  async function request(url) {
    const name = url.split("/").pop();
    const response = await fetch(url).catch(() => null);
    if (!response) return giveUp(`The download of ${name} failed. ${TRY_AGAIN}`);
    if (!response.ok) {
      return giveUp(`The download of ${name} failed: the server answered ${response.status}.`);
    }
    const type = response.headers.get("Content-Type") || "none";
    const wanted = TYPES[name.split(".").pop()] || "";
    if (!type.includes(wanted)) {
      return giveUp(`The server sent ${name} with the wrong MIME type: ${type}, not ${wanted}.`);
    }
    return response;
  }

  function showProgress() {
    const text = document.getElementById("loading-text");
    const percent = Math.floor((100 * received) / total);
    if (!text || percent === percentShown) return;
    percentShown = percent;
    document.getElementById("progress").value = percent / 100;
    text.textContent = percent < 100 ? `Loading… ${percent}%` : "Starting…";
  }

  async function download(path) {
    const reader = (await request(boot.site + path)).body.getReader();
    const bytes = new Uint8Array(sizes[path]);
    let length = 0;
    for (;;) {
      const { value: chunk } = await reader.read().catch(() => ({}));
      if (!chunk || length + chunk.length > bytes.length) break;
      bytes.set(chunk, length);
      length += chunk.length;
      received += chunk.length;
      quietSeconds = 0;
      showProgress();
    }
    if (length === bytes.length) return bytes;
    return giveUp(`The download of ${path.split("/").pop()} failed part-way. ${TRY_AGAIN}`);
  }

  function compile(bytes) {
    return WebAssembly.compile(bytes).catch(() =>
      giveUp("Its WebAssembly does not compile: the browser is too old, or the file is damaged."),
    );
  }

  // The browser keeps the machine code for the next visit, but only if it compiles straight from
  // a response. That shows no progress, so it is only for a file that our worker holds.
  async function compileCached(path) {
    const url = boot.site + path;
    const { controller } = navigator.serviceWorker || {};
    const served = controller && controller.scriptURL === `${boot.site}sw.js`;
    if (!(served && (await caches.match(url)))) throw new Error(`${path} is not cached`);
    const wasm = await WebAssembly.compileStreaming(fetch(url));
    received += sizes[path];
    showProgress();
    return wasm;
  }

  function begin(path) {
    const bytes = download(path);
    boot.downloads.set(boot.site + path, bytes);
    return bytes;
  }

  // A script that fails to load does not say why, nor which of its imports is to blame.
  async function findBadFile() {
    await boot.parsed;
    const tags = document.querySelectorAll("script[src], [rel=modulepreload], [rel=stylesheet]");
    const urls = Array.from(tags, (tag) => tag.src || tag.href);
    await Promise.all(urls.filter((url) => url.startsWith(boot.site)).map(request));
    boot.fail(`The download of a script or of the styles failed. ${TRY_AGAIN}`);
  }

  function onLoadError({ target: tag }) {
    const needed = tag.tagName === "SCRIPT" || tag.rel === "stylesheet";
    if (needed && boot.isStarting() && (tag.src || tag.href).startsWith(boot.site)) findBadFile();
  }

  // Counts ticks, not time: a slow phone that is busy starting Python has not stalled.
  const stallTimer = setInterval(() => {
    if (boot.stopped || !boot.isStarting()) return clearInterval(stallTimer);
    if (++quietSeconds < STALL_SECONDS) return;
    boot.fail(`The download has stalled. ${TRY_AGAIN}`);
    // A stalled stylesheet or script holds up the rest of the page, and the message with it.
    if (document.readyState === "loading") window.stop();
  }, 1000);

  boot.parsed.then(showProgress);
  boot.findBadFile = findBadFile;
  boot.downloads = new Map();
  if (boot.stopped) return;
  addEventListener("error", onLoadError, true);
  for (const path of Object.keys(sizes)) {
    if (!path.endsWith(".wasm")) begin(path);
    else boot.wasm = compileCached(path).catch(() => begin(path).then(compile));
  }
})();

// The page's side of the service worker: installs it, and offers each new release.
// Nothing here needs Python, so a release whose Python is broken can still be replaced.
const SOLVER_WAIT_MS = 15_000;

const { boot } = window.turnThree;
const { body } = document;
const offer = document.getElementById("update");
let reloading = false;

// Leaves the big downloads where the service worker will look, so that it need not fetch them.
async function handOverDownloads() {
  const cache = await caches.open(boot.cache);
  for (const [url, bytes] of boot.downloads) {
    const headers = { "Content-Type": `application/${url.split(".").pop()}` };
    await cache.put(url, new Response(await bytes, { headers }));
  }
}

// The worker keeps a theme or a language from its first use, but sees only what goes through it.
function reportUse(worker, entries) {
  const unseen = entries.filter(({ workerStart }) => !workerStart);
  if (unseen.length) worker?.postMessage({ used: unseen.map(({ name }) => name.split("#")[0]) });
}

function check(worker) {
  reportUse(worker, performance.getEntriesByType("resource"));
  worker?.postMessage("check");
}

function takeUpdate({ waiting }) {
  // With none waiting, another tab has let it in already.
  if (!waiting) return location.reload();
  reloading = true;
  waiting.postMessage("take over");
}

function offerUpdate(registration) {
  if (body.dataset.state === "failed") takeUpdate(registration);
  else offer.hidden = false;
}

function watchInstall(registration) {
  const worker = registration.installing;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "installed" && registration.active) offerUpdate(registration);
    if (worker.state === "redundant") boot.allowSolver();
  });
}

function watch(registration) {
  const workers = navigator.serviceWorker;
  boot.reload = () => takeUpdate(registration);
  document.getElementById("update-now").onclick = boot.reload;
  document.getElementById("update-later").onclick = () => (offer.hidden = true);

  // The answer to "check": the release that the worker holds in full.
  workers.onmessage = ({ data }) => {
    body.dataset.offline = "ready";
    if (data !== boot.release && workers.controller) offerUpdate(registration);
  };
  workers.oncontrollerchange = () => {
    if (reloading) return location.reload();
    boot.allowSolver();
    check(workers.controller);
  };
  check(registration.active);
  const onLoads = (loads) => reportUse(registration.active, loads.getEntries());
  new PerformanceObserver(onLoads).observe({ type: "resource" });

  registration.onupdatefound = () => watchInstall(registration);
  watchInstall(registration);
  if (registration.waiting && registration.active) offerUpdate(registration);

  // A browser looks for a release when a page loads, but an installed game stays open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) lookForUpdate(registration);
  });
}

function lookForUpdate(registration) {
  if (navigator.onLine) registration.update().catch(() => {}); // We will ask again.
}

async function install() {
  const known = await navigator.serviceWorker.getRegistration();
  // A worker of a site further up the path is not ours.
  if (known?.active && known.scope === boot.site.href) {
    boot.allowSolver();
    watch(known);
    if (body.dataset.state === "failed") lookForUpdate(known);
  } else if (body.dataset.state !== "failed") {
    await handOverDownloads();
    watch(await navigator.serviceWorker.register("sw.js"));
  }
}

await boot.once(({ state }) => state !== "loading");
setTimeout(boot.allowSolver, SOLVER_WAIT_MS);
// Plain HTTP, blocked site data or a full disk: the game plays on, but needs the network.
await install().catch((error) => {
  console.info(`Turn Three will not work offline here: ${error.message}`);
  boot.allowSolver();
});
boot.downloads.clear();

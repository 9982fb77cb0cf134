// Keeps one release in a cache and serves it from there. The build fills in the next two lines.
const RELEASE = "{{release}}";
const DIGESTS = JSON.parse(`{{digests}}`);

const SITE = new URL(".", location.href);
const PREFIX = `turn-three:${SITE.pathname}:`;
const CACHE = PREFIX + RELEASE;
const PAGE = "index.html";
const NAMED_AFTER_CONTENT = /^(runtime|art|app|themes|locale|puzzles)-[0-9a-f]{10}\//;
// Files that the first load does without. Each is kept from its first use, and a theme sooner.
const ON_DEMAND = Object.keys(DIGESTS).filter((path) => /^(themes|locale)-/.test(path));
const THEMES = ON_DEMAND.filter((path) => path.startsWith("themes-"));
const ESSENTIAL = [PAGE, ...Object.keys(DIGESTS).filter((path) => !ON_DEMAND.includes(path))];

let keeping = Promise.resolve();

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

function lookUp(path, cacheName) {
  return caches.match(SITE + path, { cacheName });
}

// What a file is called in every release.
function lastingName(path) {
  return path.replace(NAMED_AFTER_CONTENT, "$1/");
}

// Every file that is held for any release.
async function holdings() {
  const lists = (await ourCaches()).map(async (cacheName) => {
    const requests = await (await caches.open(cacheName)).keys();
    return requests.map(({ url }) => ({ path: url.slice(SITE.href.length), cacheName }));
  });
  return (await Promise.all(lists)).flat();
}

async function belongsToRelease(path, bytes) {
  // Some hosts add to a page as they send it, so the page is known by the mark at its end.
  if (path === PAGE) return new TextDecoder().decode(bytes).includes(`${RELEASE}-ends`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === DIGESTS[path];
}

// The first true copy of a file, from the cheapest source that has one.
async function obtain(path, held) {
  const copies = held.filter((copy) => lastingName(copy.path) === lastingName(path));
  const sources = [
    ...copies.map((copy) => () => lookUp(copy.path, copy.cacheName)),
    () => fetch(path === PAGE ? SITE : path, { cache: "force-cache" }),
    () => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const bytes = response?.ok && (await response.arrayBuffer());
    if (bytes && (await belongsToRelease(path, bytes))) {
      // A new response, because one that was redirected may not answer a navigation.
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      return new Response(bytes, { headers });
    }
  }
  throw new Error(`${path} is missing from the server, or is not that of release ${RELEASE}`);
}

// All or nothing: no file is stored until every one is in hand.
async function store(paths) {
  const held = await holdings();
  const responses = await Promise.all(paths.map((path) => obtain(path, held)));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(SITE + path, responses[index])));
}

async function lacking(paths) {
  const held = (await holdings()).filter(({ cacheName }) => cacheName === CACHE);
  return paths.filter((path) => !held.some((copy) => copy.path === path));
}

// This release's copies of the files that the player has used, in whichever release.
async function chosen() {
  const used = new Set((await holdings()).map(({ path }) => lastingName(path)));
  return ON_DEMAND.filter((path) => used.has(lastingName(path)));
}

// Resolves to whether all of them are now held. What is not is tried again at its next use.
async function keep(paths) {
  try {
    const wanted = await lacking(paths);
    await store(wanted);
    if (wanted.length) registration.waiting?.postMessage("carry over");
    return true;
  } catch {
    return false;
  }
}

// One at a time, so that they crowd out nothing, and a bad one does not cost the rest.
async function keepThemes() {
  for (const path of await lacking(THEMES)) await keep([path]);
}

// Another tab may still run an older release, and a newer one may be filling its cache.
async function dropOtherReleases() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function install() {
  await store([...ESSENTIAL, ...(await chosen())]);
  if (registration.active) await keepThemes(); // An update may first be opened offline.
}

async function answerCheck(tab) {
  // Another app on this origin may have emptied every cache, ours too.
  await store(await lacking(ESSENTIAL));
  await keeping;
  if (await keep(await chosen())) await dropOtherReleases();
  tab.postMessage(RELEASE);
  await keepThemes(); // The first load is over, and the network idle.
}

async function respond(request, path) {
  if (ON_DEMAND.includes(path) && !(await lookUp(path, CACHE).catch(() => null))) {
    await keep([path]);
  }
  for (const name of ESSENTIAL.includes(path) ? [CACHE] : await ourCaches()) {
    const response = await lookUp(path, name).catch(() => null);
    if (response) return response;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === "check") event.waitUntil(answerCheck(event.source));
  if (event.data === "carry over") event.waitUntil(chosen().then(keep));
  if (event.data.used) {
    const paths = ON_DEMAND.filter((path) => event.data.used.includes(SITE + path));
    keeping = Promise.all([keeping, ...paths.map((path) => keep([path]))]);
    event.waitUntil(keeping);
  }
});

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const path = new URL(url).pathname.slice(SITE.pathname.length) || PAGE;
  if (ESSENTIAL.includes(path) || NAMED_AFTER_CONTENT.test(path)) {
    event.respondWith(respond(event.request, path));
  }
});

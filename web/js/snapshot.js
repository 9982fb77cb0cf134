// Python's memory with the game imported, kept beside the release. Starting from it skips most of
// a start. It is only a cache: whatever is wrong with it, Python starts in the ordinary way.

// This folder is named after the game's code and the runtime, so no other release finds it.
const KEY = new URL("snapshot", import.meta.url);
// The memory records which of WebAssembly's features the browser had.
const BROWSER = encodeURIComponent(navigator.userAgent);
const PAGE = 65536;

// Pyodide's snapshot is a header, whose second word is its length, and then all of the memory.
const headerLength = (bytes) => new DataView(bytes.buffer).getUint32(4, true);
// A quarter as many to look through as its bytes.
const words = (page) => new Int32Array(page.buffer, page.byteOffset, PAGE / 4);

async function checksum(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join(".");
}

// Most pages are empty, and reading and writing those would take longer than all the rest.
// Unzipping is slower still. So this stores the header, the pages in use, and a flag for each page.
function withoutEmptyPages(snapshot) {
  const start = headerLength(snapshot);
  const pages = [];
  for (let at = start; at < snapshot.length; at += PAGE) pages.push(snapshot.subarray(at, at + PAGE));
  const used = Uint8Array.from(pages, (page) => words(page).some(Boolean));
  return new Blob([snapshot.subarray(0, start), ...pages.filter((_, page) => used[page]), used]);
}

// Into the memory of a Python that has not started, where the other pages are empty too.
function fill(memory, stored) {
  const flags = stored.subarray(-memory.length / PAGE);
  let at = headerLength(stored);
  flags.forEach((used, page) => used && memory.set(stored.subarray(at, (at += PAGE)), page * PAGE));
  if (at + flags.length !== stored.length) throw new Error("The snapshot's memory had grown");
}

const fits = (headers) => headers.get("Made-In") === BROWSER;

export async function hasSnapshot(cacheName) {
  const response = await caches.match(KEY, { cacheName });
  return Boolean(response && fits(response.headers));
}

// For a worker. The page has it from download.js.
export async function readSnapshot(cacheName) {
  const response = await caches.match(KEY, { cacheName });
  return { headers: response.headers, bytes: await (await response.blob()).arrayBuffer() };
}

// Gives the options with which Pyodide starts from it, and throws if it is not to be trusted.
export async function snapshotOptions({ headers, bytes }) {
  if (!fits(headers) || (await checksum(bytes)) !== headers.get("Checksum")) {
    throw new Error("The snapshot is damaged, or from another browser");
  }
  const stored = new Uint8Array(bytes);
  // The second is ours: see "used pages" in tools/site/patches.py.
  return { _loadSnapshot: stored, fillMemory: (memory) => fill(memory, stored) };
}

export async function storeSnapshot(cacheName, snapshot) {
  const stored = await withoutEmptyPages(snapshot).arrayBuffer();
  const headers = { "Made-In": BROWSER, Checksum: await checksum(stored) };
  await (await caches.open(cacheName)).put(KEY, new Response(stored, { headers }));
}

export async function dropSnapshot(cacheName) {
  try {
    if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(KEY);
  } catch {
    // There are no caches.
  }
}

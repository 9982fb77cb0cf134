// Starts Pyodide with the game on its path, for the page and for the workers alike.
import lockFileContents from "{{runtime}}/pyodide-lock.js";
import createPyodideModule from "{{runtime}}/pyodide.asm.js";
import { loadPyodide } from "{{runtime}}/pyodide.js";
import { dropSnapshot, snapshotOptions } from "./snapshot.js";

const RUNTIME = new URL("{{runtime}}/", import.meta.url).href;
const WASM = `${RUNTIME}pyodide.asm.wasm`;
export const LIBRARY = `${RUNTIME}python_stdlib.zip`;
export const APP = new URL("app.zip", import.meta.url).href;

async function read(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// For a worker. The page has them from download.js.
export function fetchFiles() {
  const compiled = read(WASM).then((bytes) => WebAssembly.compile(bytes));
  return Promise.all([compiled, read(LIBRARY), read(APP)]);
}

// Takes the compiled WASM, the bytes of LIBRARY and APP, and any further options for Pyodide.
export function startPython(wasm, library, app, options) {
  return new Promise((resolve, reject) => {
    const instantiate = async (imports) => ({
      module: wasm,
      instance: await WebAssembly.instantiate(wasm, imports).catch(reject),
    });
    loadPyodide({
      indexURL: RUNTIME,
      lockFileContents,
      createPyodideModule,
      env: { PYTHONPATH: "/app.zip" },
      fsInit: (files) => files.writeFile("/app.zip", app, { canOwn: true }),
      // These two options are ours: see "files in hand" in tools/site/patches.py.
      instantiate,
      library,
      ...options,
    }).then(resolve, reject);
  });
}

// Takes the files that `startPython` does, and what was found of the snapshot, if anything.
export async function resumePython(files, snapshot, cacheName) {
  if (!snapshot) return startPython(...files);
  try {
    const options = await snapshotOptions(snapshot);
    const python = await startPython(...files, options);
    // Pyodide keeps its options, and with them megabytes that it has no more use for.
    for (const name of Object.keys(options)) delete python._api.config[name];
    return python;
  } catch {
    await dropSnapshot(cacheName);
    return startPython(...files);
  }
}

// What start-up made lives on, so no garbage collection during play need look at it.
export function freezeHeap(python) {
  python.runPython("import gc; gc.freeze()");
}

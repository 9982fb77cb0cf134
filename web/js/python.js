// Starts Pyodide with the game on its path, for the page and for the solver's worker alike.
import lockFileContents from "{{runtime}}/pyodide-lock.js";
import createPyodideModule from "{{runtime}}/pyodide.asm.js";
import { loadPyodide } from "{{runtime}}/pyodide.js";

const RUNTIME = new URL("{{runtime}}/", import.meta.url).href;
export const WASM = `${RUNTIME}pyodide.asm.wasm`;
export const LIBRARY = `${RUNTIME}python_stdlib.zip`;
export const APP = new URL("app.zip", import.meta.url).href;

// Takes the compiled WASM and the bytes of LIBRARY and APP.
export function startPython(wasm, library, app) {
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
    }).then(resolve, reject);
  });
}

// What start-up made lives on, so no garbage collection during play need look at it.
export function freezeHeap(python) {
  python.runPython("import gc; gc.freeze()");
}

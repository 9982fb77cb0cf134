// What PyScript takes for Pyodide's loader. Python is under way before PyScript asks for it.
import { APP, LIBRARY, resumePython } from "./python.js";

export { version } from "{{runtime}}/pyodide.js";

const { boot } = window.turnThree;

// Starting Python holds the main thread, so the table is drawn first. A hidden tab draws nothing.
function afterFirstFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 200);
  });
}

const python = new Promise(async (resolve) => {
  const [files, snapshot] = await Promise.all([
    Promise.all([boot.wasm, boot.downloads.get(LIBRARY), boot.downloads.get(APP)]),
    boot.snapshot,
    afterFirstFrame(),
  ]);
  delete boot.snapshot;
  if (boot.stopped) return;
  resumePython(files, snapshot, boot.cache).then(resolve, (error) => {
    console.error(error);
    boot.fail(`Python could not be started. ${error.message}`);
  });
});

export const loadPyodide = () => python;

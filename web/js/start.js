// Has PyScript run the page's <script type="py">.
import "./interpreter.js";
import { standIn, startCollector } from "./python.js";

const { boot } = window.turnThree;
const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

// PyScript loads every plugin that is not turned off both for Pyodide and for MicroPython.
function addConfig(tag, config) {
  const element = document.createElement(tag);
  const plugins = PLUGINS.split(" ").map((name) => `!${name}`);
  element.textContent = JSON.stringify({ ...config, plugins });
  document.head.append(element);
}

// PyScript opens IndexedDB for a cache of packages, of which we have none. That takes time, and
// never ends where site data is blocked, so it gets a database that is always empty.
function emptyIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

// Other scripts may make an observer while PyScript loads, and theirs must work.
function deafToPyScript(Observer) {
  const pyscript = new URL("{{runtime}}/core-", import.meta.url).href;
  return class extends Observer {
    observe(...what) {
      if (!new Error().stack.includes(pyscript)) super.observe(...what);
    }
  };
}

function onReady(pyscript) {
  restoreIndexedDB();
  // PyScript's own `run` first writes out its Python package and compiles it, though our archive
  // has that as bytecode; and it would keep an error in the script from reaching boot.js.
  pyscript.run = (code) => {
    if (boot.stopped) return;
    pyscript.interpreter.runPython(code);
    startCollector(pyscript.interpreter);
  };
}

addConfig("py-config", { interpreter: new URL("interpreter.js", import.meta.url) });
addConfig("mpy-config", {});
const restoreIndexedDB = standIn(window, "indexedDB", emptyIndexedDB());
// PyScript would look into every change to the page, and so every move, for more Python to run.
const restoreObserver = standIn(window, "MutationObserver", deafToPyScript(MutationObserver));
import("{{runtime}}/core.js").then(({ hooks }) => {
  restoreObserver();
  // We start no PyScript worker, and this hook would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(onReady);
}, boot.findBadFile);

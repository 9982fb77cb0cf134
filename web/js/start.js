// Has PyScript run the page's <script type="py">, using only its configuration and its hooks.
// What those cannot do is in tools/site/patches.py.
import "./interpreter.js";
import { freezeHeap } from "./python.js";

const { boot } = window.turnThree;
const PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal";

// PyScript loads every plugin that is not turned off both for Pyodide and for MicroPython.
function addConfig(tag, config) {
  const element = document.createElement(tag);
  const plugins = PLUGINS.split(" ").map((name) => `!${name}`);
  element.textContent = JSON.stringify({ ...config, plugins });
  document.head.append(element);
}

addConfig("py-config", { interpreter: new URL("interpreter.js", import.meta.url) });
addConfig("mpy-config", {});
import("{{runtime}}/core.js").then(({ hooks }) => {
  // We start no PyScript worker, and this hook would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  // This one would put its code ahead of ours, to replace input().
  hooks.main.codeBeforeRun.clear();
  // A page that has said why it cannot start must not start after all.
  hooks.main.onReady.add(() => boot.stopped && new Promise(() => {}));
  hooks.main.onAfterRun.add(({ interpreter }) => freezeHeap(interpreter));
}, boot.findBadFile);

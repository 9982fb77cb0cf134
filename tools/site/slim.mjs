// Takes out of Pyodide what only extension modules would call, since the game loads none.
// Usage, from the project's folder: node slim.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

// Looked up by name: by Emscripten's start, and by the census in tools/bench/page_leaks.py.
const ALSO_KEPT = ["main", "__main_argc_argv", "hiwire_num_refs"];
// Those that Pyodide was built with. Given more, Binaryen would write what older browsers refuse.
const FEATURES = `MutableGlobals SignExt NontrappingFPToInt BulkMemory BulkMemoryOpt
  CallIndirectOverlong ExceptionHandling ReferenceTypes Multivalue`;

// Emscripten declares a variable for every export, assigns it, and wraps those that give pointers.
const DECLARATION = /var [\w$,]+;(?=function assignWasmExports)/g;
const ASSIGNMENT = /((?:[\w$]+=|Module\["[\w$]+"\]=)+)wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?/g;
const WRAPPING = /wasmExports\["([\w$]+)"\]=makeWrapper_\w+\(wasmExports\["\1"\]\);/g;

const read = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);
const words = (text) => text.match(/[\w$]+/g);

// The exports that Pyodide's JavaScript names anywhere but in those three lists.
function usedExports(script, loader) {
  let rest = script;
  for (const list of [DECLARATION, WRAPPING, ASSIGNMENT]) {
    if (!rest.match(list)) throw new Error(`Pyodide's script no longer has ${list}`);
    rest = rest.replace(list, "");
  }
  const named = new Set(words(rest + loader));
  named.delete("Module");
  const assigned = [...script.matchAll(ASSIGNMENT)].filter(([, variables]) =>
    words(variables).some((variable) => named.has(variable)),
  );
  const direct = [...rest.matchAll(/wasmExports(?:\.|\[")([\w$]+)/g)];
  return new Set([...ALSO_KEPT, ...[...assigned, ...direct].map((match) => match.at(-1))]);
}

function slimScript(script, kept) {
  const slim = script
    .replace(WRAPPING, (whole, name) => (kept.has(name) ? whole : ""))
    .replace(ASSIGNMENT, (whole, _, name) => (kept.has(name) ? whole : ""));
  const named = new Set(words(slim.replace(DECLARATION, "")));
  return slim.replace(DECLARATION, (whole) => {
    const variables = words(whole).slice(1);
    return `var ${variables.filter((variable) => named.has(variable))};`;
  });
}

function slimWasm(bytes, kept) {
  const features = words(FEATURES).reduce((all, name) => all | binaryen.Features[name], 0);
  const module = binaryen.readBinary(bytes, features);
  const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  for (const name of names) if (!kept.has(name)) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}

const [folder] = process.argv.slice(2);
const script = read("pyodide.asm.mjs", "utf8");
const kept = usedExports(script, read("pyodide.mjs", "utf8"));
writeFileSync(`${folder}/pyodide.asm.mjs`, slimScript(script, kept));
writeFileSync(`${folder}/pyodide.asm.wasm`, slimWasm(read("pyodide.asm.wasm"), kept));

// Takes out of Pyodide what only extension modules would call, since the game loads none,
// and the built-in modules that it never imports.
// Usage, from the project's folder: node slim.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { minify } from "terser";
import { dropBuiltIns } from "./builtins.mjs";

const DROPPED_MODULES = new URL("dropped-modules.txt", import.meta.url);
// Looked up by name: by Emscripten's start, and by the census in tools/bench/page_leaks.py.
const ALSO_KEPT = ["main", "__main_argc_argv", "hiwire_num_refs"];
// Those that Pyodide was built with. Given more, Binaryen would write what older browsers refuse.
const FEATURES = `MutableGlobals SignExt NontrappingFPToInt BulkMemory BulkMemoryOpt
  CallIndirectOverlong ExceptionHandling ReferenceTypes Multivalue`;

// Emscripten declares a variable for every export, assigns it, and wraps those that give pointers.
const DECLARATION = /var [\w$,]+;(?=function assignWasmExports)/g;
const ASSIGNMENT = /((?:[\w$]+=|Module\["[\w$]+"\]=)+)wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?/g;
const WRAPPING = /wasmExports\["([\w$]+)"\]=makeWrapper_\w+\(wasmExports\["\1"\]\);/g;
// It lists each function of its library as an import, offers it on Module, and gives its type.
const IMPORTS = /(?<=var wasmImports=\{)[^}]+/;
const OFFERING = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w+";/g;

const nameOf = ({ name }) => name;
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

// Emscripten keeps all of its library, WebGL and SDL included, in case an extension wants it.
async function shakeLibrary(script, loader, wasm) {
  const imported = new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(nameOf));
  const isImported = (name) => imported.has(name) || imported.has(name.slice(1));
  const properties = (script.replace(OFFERING, "") + loader).matchAll(/(?:\.|\[")([\w$]+)/g);
  const asked = new Set(Array.from(properties, ([, name]) => name));
  const unhooked = script
    .replace(IMPORTS, (list) => list.split(",").filter((entry) => imported.has(words(entry)[0])))
    .replace(OFFERING, (whole, name) => (asked.has(name) ? whole : ""))
    .replace(SIGNATURE, (whole, name) => (isImported(name) ? whole : ";"))
    // A direct eval might name anything. The page's policy forbids it anyway.
    .replaceAll(/(?<![\w$.])eval\(/g, "(0,eval)(");
  // Nothing else changes, so that the patches fit this text as they do the original.
  const compress = { defaults: false, unused: true, side_effects: true, passes: 3 };
  return (await minify(unhooked, { module: true, mangle: false, compress })).code;
}

function slimWasm(bytes, kept) {
  const features = words(FEATURES).reduce((all, name) => all | binaryen.Features[name], 0);
  const module = binaryen.readBinary(bytes, features);
  dropBuiltIns(module, words(readFileSync(DROPPED_MODULES, "utf8")));
  const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(nameOf);
  for (const name of names) if (!kept.has(name)) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements", "memory-packing"]);
  return module.emitBinary();
}

const [folder] = process.argv.slice(2);
const [script, loader] = [read("pyodide.asm.mjs", "utf8"), read("pyodide.mjs", "utf8")];
const kept = usedExports(script, loader);
const wasm = slimWasm(read("pyodide.asm.wasm"), kept);
writeFileSync(`${folder}/pyodide.asm.wasm`, wasm);
writeFileSync(`${folder}/pyodide.asm.mjs`, await shakeLibrary(slimScript(script, kept), loader, wasm));

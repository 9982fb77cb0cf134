// Runs a function inside Pyodide, since only the Python that ships can write its .pyc files.
// Usage, from the project's folder: node bytecode.mjs MODULE.FUNCTION ARGUMENT...
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [job, ...parameters] = process.argv.slice(2);
// A fixed hash seed makes the output the same, byte for byte, on every machine. Column numbers
// would only underline the source in a traceback, and no source ships.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/project", process.cwd());
python.FS.chdir("/project");
python.FS.mkdir("/pyscript");
for (const [name, source] of Object.entries(pyscript.pyscript)) {
  python.FS.writeFile(`/pyscript/${name}`, source);
}
try {
  python.pyimport(job)(...parameters);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

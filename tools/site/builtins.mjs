// Takes built-in modules out of Pyodide's WebAssembly. docs/runtime.md says why this is sound.
import binaryen from "binaryen";

// Where a PyModuleDef has these, in words.
const [NAME, DOC, METHODS, SLOTS] = [5, 6, 8, 9];
const EXEC_SLOT = 2;
const PAGE_BYTES = 65536;
const TRAP = "dropped";

const constant = (expression) => binaryen.getExpressionInfo(expression).value;
const listed = (length, item) => Array.from({ length }, (_, index) => item(index));

// The memory before the program starts, its table of function pointers, and its public names.
class Program {
  constructor(module) {
    this.module = module;
    this.bytes = new Uint8Array(module.getMemoryInfo().initial * PAGE_BYTES);
    this.words = new Uint32Array(this.bytes.buffer);
    for (let index = 0; index < module.getNumDataSegments(); index++) {
      const { data, offset } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
      this.bytes.set(new Uint8Array(data), offset);
    }
    this.elements = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
    this.table = [...Array(constant(this.elements.offset)), ...this.elements.data];

    const exports = listed(module.getNumExports(), (index) =>
      binaryen.getExportInfo(module.getExportByIndex(index)),
    );
    this.functions = exports.filter(({ kind }) => kind === binaryen.ExternalFunction);
    const variables = exports.filter(({ kind }) => kind === binaryen.ExternalGlobal);
    const address = (global) => constant(binaryen.getGlobalInfo(module.getGlobal(global)).init);
    this.addresses = new Map(variables.map(({ name, value }) => [name, address(value)]));
  }

  record(address, words) {
    return this.words.subarray(address / 4, address / 4 + words);
  }

  // A C array that ends with an empty record.
  records(address, words) {
    const all = [];
    for (let at = address; at && this.words[at / 4]; at += 4 * words) {
      all.push([...this.record(at, words)]);
    }
    return all;
  }

  text(address) {
    return Buffer.from(this.bytes.subarray(address, this.bytes.indexOf(0, address))).toString();
  }

  code(slot) {
    const { body } = binaryen.getFunctionInfo(this.module.getFunction(this.table[slot]));
    return body ? binaryen.emitText(body) : "";
  }

  // Identical functions are merged, so one may have several names.
  publicNames(slot) {
    return this.functions.filter(({ value }) => value === this.table[slot]).map(({ name }) => name);
  }

  writeBack() {
    const { module, elements } = this;
    const first = constant(elements.offset);
    module.addFunction(TRAP, binaryen.none, binaryen.none, [], module.unreachable());
    module.removeElementSegment(elements.name);
    const functions = this.table.slice(first);
    module.addActiveElementSegment(elements.table, elements.name, functions, module.i32.const(first));
    const { initial, max } = module.getMemoryInfo();
    module.setMemory(initial, max, null, [{ offset: module.i32.const(0), data: this.bytes }]);
  }
}

// Places that are certainly this module's own: in the table, among the constants, and among the
// variables. Its init function names its PyModuleDef, which leads to the rest.
function landmarks(program, name, initSlot) {
  const definition = [...program.code(initSlot).matchAll(/i32\.const (\d+)/g)]
    .map(([, number]) => Number(number))
    .find((at) => at % 4 === 0 && program.text(program.words[at / 4 + NAME]) === name);
  if (!definition) return { slots: [], constants: [], variables: [] };
  const fields = program.record(definition, SLOTS + 1);
  const methods = program.records(fields[METHODS], 4);
  const execs = program.records(fields[SLOTS], 2).filter(([kind]) => kind === EXEC_SLOT);
  const slots = [...methods, ...execs].map(([, slot]) => slot);
  const docs = [fields[DOC], ...methods.map((method) => method[3])];
  // The linker pools the string literals of all files, ahead of the core's other constants.
  const beyondPool = program.addresses.get("_Py_ascii_whitespace");
  return {
    slots: slots.filter((slot) => !program.publicNames(slot).length),
    constants: docs.filter((address) => address > beyondPool),
    variables: [definition],
  };
}

// For each run of dropped modules, the span from its first landmark of a kind to its last.
function spans(modules, kind) {
  const found = [];
  let [open, reached] = [null, 0];
  for (const { name, dropped, [kind]: places } of modules) {
    if (!dropped) open = null;
    if (!places.length) continue;
    if (Math.min(...places) <= reached) throw new Error(`${name}'s ${kind} are not in link order`);
    reached = Math.max(...places);
    if (open) open[1] = reached;
    else if (dropped) found.push((open = [Math.min(...places), reached]));
  }
  return found;
}

// Python's own module is the library's only caller, and lies before `after`.
function sqliteSpan(program, after) {
  const free = program.functions.find(({ name }) => name === "sqlite3_free").value;
  const later = listed(program.table.length - after, (index) => after + index);
  const callers = later.filter((slot) => program.code(slot).includes(`(call $${free}\n`));
  return [callers[0], callers.at(-1)];
}

function clearData(program, [from, to]) {
  const [shared] = [...program.addresses].find(([, at]) => from <= at && at < to) ?? [];
  if (shared) throw new Error(`${shared} is public, and lies among the dropped modules`);
  program.bytes.fill(0, from, to);
}

// A public function has its slot where it is first pointed to, and others may point to it too.
function clearSlots(program, [from, to]) {
  for (let slot = from; slot <= to; slot++) {
    const names = program.publicNames(slot);
    if (names.every((name) => name.startsWith("sqlite3"))) program.table[slot] = TRAP;
  }
}

export function dropBuiltIns(module, names) {
  const program = new Program(module);
  const inittab = program.words[program.addresses.get("PyImport_Inittab") / 4];
  const entries = program.records(inittab, 2);
  const isDropped = ([name]) => names.includes(program.text(name));
  if (entries.filter(isDropped).length !== names.length) throw new Error("Not all are built in");

  // Python lists them in link order, but for those of its core, which it lists last.
  const modules = entries.slice(0, entries.findLastIndex(isDropped) + 1).map((entry) => {
    const name = program.text(entry[0]);
    return { name, dropped: isDropped(entry), ...landmarks(program, name, entry[1]) };
  });
  const slots = spans(modules, "slots");
  if (names.includes("_sqlite3")) slots.push(sqliteSpan(program, slots.at(-1)[1]));
  const data = [...spans(modules, "constants"), ...spans(modules, "variables")];

  for (const span of slots) clearSlots(program, span);
  for (const span of data) clearData(program, span);
  for (const [, initSlot] of entries.filter(isDropped)) program.table[initSlot] = TRAP;
  const kept = entries.filter((entry) => !isDropped(entry));
  program.record(inittab, 2 * entries.length).fill(0).set(kept.flat());
  program.writeBack();
}

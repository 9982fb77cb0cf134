// Compiles a .po file, so that building needs no Python package. Usage: catalogue.mjs PO MO
import { readFileSync, writeFileSync } from "node:fs";
import { mo, po } from "gettext-parser";

const [source, target] = process.argv.slice(2);
const catalogue = po.parse(readFileSync(source, "utf8"));
for (const messages of Object.values(catalogue.translations)) {
  for (const [id, { msgstr, comments }] of Object.entries(messages)) {
    if (id && (msgstr.includes("") || comments?.flag?.includes("fuzzy"))) delete messages[id];
  }
}
writeFileSync(target, mo.compile(catalogue));

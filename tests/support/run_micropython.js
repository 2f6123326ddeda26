// Runs the programs in the job on standard input, among the job's files. See micropython.py.
import process from "node:process";
import { json } from "node:stream/consumers";

// MicroPython looks a function up for each indirect call, which takes V8 a third of the whole
// time. Its one table never changes.
const lookUp = WebAssembly.Table.prototype.get;
/** @type {unknown[]} */
const functions = [];
WebAssembly.Table.prototype.get = function (index) {
  return (functions[index] ??= lookUp.call(this, index));
};

const { loadMicroPython } = await import(process.argv[2]);
const job = /** @type {{programs: string[], files: Record<string, string>}} */ (
  await json(process.stdin)
);
let printed = "";
const python = await loadMicroPython({
  stdout: (/** @type {string} */ line) => (printed += `${line}\n`),
});
for (const [path, text] of Object.entries(job.files)) {
  python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
  python.FS.writeFile(`/${path}`, text);
}
try {
  for (const program of job.programs) python.runPython(program);
} catch (error) {
  process.stderr.write(String(error));
  process.exitCode = 1;
}
process.stdout.write(printed);

// Python, on Pyodide. One interpreter makes all the runs, and `page.py` clears up after each.

import "./confine.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve, textOf } from "./worker.js";

const SIGINT = 2;
const FILE_TOO_BIG = 22;
/** The interpreter's own memory, beside the program's. */
const OWN_BYTES = 64 << 20;
const FOLDER = "/run";

serve(async () => {
  const text = async (/** @type {string} */ name) => (await fetch(name)).text();
  const indexURL = "https://files.invalid/";
  const pyodide = await loadPyodide({
    indexURL,
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });
  /** @type {any} */
  const { FS } = pyodide;
  // After a fatal error, even reading this would throw.
  const { PythonError } = pyodide.ffi;
  FS.mkdir(FOLDER);
  FS.writeFile("execute.py", await text("execute.py"));
  const page = pyodide.runPython(`${await text("page.py")}\nPage("${FOLDER}")`);
  const { check, set_up, run: execute, clear_up } = page;

  /** What the run under way may still use, and the limit that it has passed. */
  let left = { deadline: Infinity, output: Infinity, memory: Infinity };
  let [passed, hasRead] = ["", false];
  const interrupt = {
    get 0() {
      if (performance.now() > left.deadline) passed ||= "time";
      return passed === "time" || passed === "output" ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (interrupt));
  const [{ write, read }, { grow }] = [FS, WebAssembly.Memory.prototype];
  FS.write = (/** @type {any[]} */ ...call) => {
    if ((left.output -= call[3]) >= 0) return write(...call);
    passed ||= "output";
    throw new FS.ErrnoError(FILE_TOO_BIG);
  };
  FS.read = (/** @type {any[]} */ ...call) => {
    hasRead ||= call[0].path.endsWith(".stdin");
    return read(...call);
  };
  // Python then raises MemoryError, where the browser might end the whole page.
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > left.memory) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
  const unlimited = left;
  const stream = (/** @type {string} */ name) => textOf(FS.readFile(`${FOLDER}/${name}`));

  return {
    build({ text }) {
      const refusal = check(text);
      return refusal ? { refusal } : { program: text };
    },
    run(program, { input, memory, output }, startClock) {
      for (const [name, text] of Object.entries({ stdin: input, stdout: "", stderr: "" })) {
        FS.writeFile(`${FOLDER}/.${name}`, text);
      }
      set_up(program);
      const deadline = startClock();
      [left, passed, hasRead] = [{ deadline, output, memory: memory + OWN_BYTES }, "", false];
      let status = 1;
      try {
        status = execute();
      } catch (error) {
        // A signal may also arrive while `execute` winds the program down.
        if (!(error instanceof PythonError)) return { end: passed || "stack", is_fatal: true };
      }
      left = unlimited;
      const end = passed;
      passed = "";
      const [stdout, stderr] = [stream(".stdout"), stream(".stderr")];
      const isFull = status !== 0 && /^MemoryError/m.test(stderr);
      const written_file = clear_up();
      return {
        end: end || (isFull ? "memory" : "exit"),
        status,
        stdout,
        stderr,
        has_read: hasRead,
        written_file,
      };
    },
  };
});

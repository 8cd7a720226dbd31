// Runs the judge of `verify/page.rs` off the page's thread, and answers its questions.
//
// The page is sent every answer. If a run never returns, it ends this worker, and starts another
// with those answers. The judge then asks the same questions, and so goes on where it was.

import { WASI } from "@bjorn3/browser_wasi_shim";

/**
 * @typedef {{text: string, flags: string[], header: string | null}} Order
 * @typedef {{number: number, input: string, variable: string, seconds: number, memory: number,
 *   output: number}} Request
 * @typedef {{end: string, status?: number, stdout?: string, stderr?: string, has_read?: boolean,
 *   written_file?: string, is_fatal?: boolean}} Ending
 * @typedef {{program?: any, refusal?: string}} Built
 * @typedef {{build(order: Order): Built, run(program: any, request: Request, startClock: () => number): Ending}} Runtime
 *   `startClock` gives the deadline. What a runtime does before that is not the program's time.
 */

/** So much of each end of a stream is kept. */
const KEPT_BYTES = 512 << 10;
/** The slowest device that gives a verdict on time needs this long for `probe`. */
const PROBE_MS = 25;
/** The clock runs on while the browser pauses a worker, so a shorter limit must be missed twice. */
const PAUSE_SECONDS = 0.2;

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  const decode = (/** @type {Uint8Array} */ part) => new TextDecoder().decode(part);
  if (bytes.length <= 2 * KEPT_BYTES) return decode(bytes);
  const middle = decode(bytes.subarray(KEPT_BYTES, -KEPT_BYTES)).trim() ? "\n…\n" : "\n";
  return decode(bytes.subarray(0, KEPT_BYTES)) + middle + decode(bytes.subarray(-KEPT_BYTES));
}

function probe() {
  const started = performance.now();
  let bits = 1;
  for (let step = 0; step < 1e7; step++) bits = Math.imul(bits ^ (bits >>> 7), 0x9e3779b1);
  return performance.now() - started + (bits & 1) / 1000;
}

/** @param {() => Promise<Runtime>} start Its files come through `fetch`. */
export function serve(start) {
  /** @type {Promise<[Runtime, WebAssembly.Module]> | undefined} */
  let started;
  const ready = async () => {
    const module = WebAssembly.compileStreaming(fetch("judge.wasm"));
    return Promise.all([start(), module]);
  };
  globalThis.onmessage = async ({ data: { task, answers } }) => {
    try {
      const [runtime, module] = await (started ??= ready());
      const is_slow_device = task.has_whole_limit && Math.min(probe(), probe(), probe()) > PROBE_MS;
      await judge(module, { ...task, is_slow_device }, answerer(runtime, answers));
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}

/** @type {(runtime: Runtime, answers: any[]) => (question: any) => unknown} */
function answerer(runtime, answers) {
  let [asked, shownAt] = [0, -Infinity];
  return ({ show, build, run }) => {
    if (show) {
      // A count changes faster than anyone reads. Any other news must get through.
      const isCount = /^\d/.test(show.en);
      if (isCount && performance.now() < shownAt + 100) return null;
      shownAt = performance.now();
      return (postMessage({ show }), null);
    }
    const number = asked++;
    if (number === answers.length) {
      answers.push(build ? runtime.build(build) : timed(runtime, answers[run.number].program, run));
      postMessage({ answer: answers[number] });
      // The runtime is broken. The page ends this worker on seeing that answer.
      if (answers[number].is_fatal) throw new Error("fatal");
    }
    const { program, ...answer } = answers[number];
    return program === undefined ? answer : { number };
  };
}

/** @type {(runtime: Runtime, program: any, request: Request) => Ending & {seconds: number}} */
function timed(runtime, program, request) {
  const attempt = () => {
    let started = 0;
    const ending = runtime.run(program, request, () => {
      postMessage({ running: request.seconds });
      return (started = performance.now()) + 1000 * request.seconds;
    });
    return { ...ending, seconds: (performance.now() - started) / 1000 };
  };
  const first = attempt();
  const isLate = first.seconds >= request.seconds;
  const mayBePause = isLate && !first.is_fatal && request.seconds < PAUSE_SECONDS;
  return mayBePause ? attempt() : first;
}

/** @type {(module: WebAssembly.Module, task: object, answer: (question: any) => unknown) => Promise<void>} */
async function judge(module, task, answer) {
  const encode = (/** @type {unknown} */ value) => new TextEncoder().encode(JSON.stringify(value));
  let latest = encode(task);
  /** @type {(start: number, length: number) => any} */
  const read = (start, length) =>
    JSON.parse(new TextDecoder().decode(new Uint8Array(exports.memory.buffer, start, length)));
  const worker = {
    /** @type {(start: number, length: number) => number} */
    ask: (start, length) => (latest = encode(answer(read(start, length)))).length,
    /** @type {(into: number) => void} */
    read_answer: (into) => new Uint8Array(exports.memory.buffer).set(latest, into),
    /** @type {(start: number, length: number) => void} */
    respond: (start, length) => postMessage({ report: read(start, length) }),
  };
  const wasi = new WASI([], [], [], { debug: false });
  const imports = { worker, wasi_snapshot_preview1: wasi.wasiImport };
  /** @type {any} */
  const { exports } = await WebAssembly.instantiate(module, imports);
  wasi.initialize({ exports });
  exports.judge(latest.length);
}

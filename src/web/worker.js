// Answers the page's requests with the module of `routes.rs`, off the page's own thread.

/** `.ci/site` fills in the module. */
const MODULE = "data:application/wasm;base64,";

/** @type {Uint8Array[]} */
let parts = [];
let response = { status: 0, body: "" };
/** @type {WebAssembly.Memory} */
let memory;

const worker = {
  /** @type {(part: number, into: number) => void} */
  read_part: (part, into) => new Uint8Array(memory.buffer).set(parts[part], into),
  /** @type {(status: number, start: number, length: number) => void} */
  respond: (status, start, length) => {
    const body = new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));
    response = { status, body };
  },
};
const started = WebAssembly.instantiateStreaming(fetch(MODULE), { worker });

/** @param {string[]} request Its method, its target and its body. */
async function answer(request) {
  const { exports } = (await started).instance;
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  parts = request.map((part) => new TextEncoder().encode(part));
  /** @type {Function} */ (exports.answer)(...parts.map(({ length }) => length));
  return response;
}

/** A failure reaches the page as an error of the worker. @param {MessageEvent} message */
globalThis.onmessage = ({ data }) => answer(data).then(postMessage, reportError);

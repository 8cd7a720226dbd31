// C and C++, on Clang for WebAssembly. Each run gets a new instance of the program.

import "./confine.js";
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import * as llvm from "@yowasp/clang";
import { serve, textOf } from "./worker.js";

const STACK_BYTES = 32 << 20;
const MOST_BYTES = 512 << 20;
const COMPILING = [
  "-fno-exceptions",
  "-fsanitize-coverage=trace-pc,no-prune",
  "-idirafter",
  "include",
];
const LINKING = [
  `-Wl,--wrap=sbrk,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MOST_BYTES}`,
];

/** A run is stopped by throwing this. */
class Passed extends Error {}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return textOf(bytes);
}

/**
 * The file that Clang writes, or its words.
 * @type {(flags: string[], files: Record<string, any>) => {program?: Uint8Array, refusal?: string}}
 */
function clang(flags, files) {
  /** @type {Uint8Array[]} */
  const words = [];
  const keep = (/** @type {Uint8Array | null} */ bytes) =>
    void (bytes && words.push(bytes.slice()));
  const options = { stdout: keep, stderr: keep, synchronously: true, decodeASCII: false };
  try {
    const made = llvm.commands["clang++"]([...flags, "-o", "made"], files, options);
    return { program: /** @type {any} */ (made).made };
  } catch (error) {
    if (error instanceof llvm.Exit) return { refusal: joined(words) };
    throw error;
  }
}

/** Browsers word their traps differently. @param {unknown} error */
function endOf(error) {
  if (error instanceof Passed) return error.message;
  if (/by zero|overflow|unrepresentable/i.test(String(error))) return "arithmetic";
  return /unreachable/i.test(String(error)) ? "abort" : "stack";
}

serve(async () => {
  await llvm.commands["clang++"](undefined, {}, { fetchProgress() {} });
  const limits = new Uint8Array(await (await fetch("limits.o")).arrayBuffer());
  /** @type {WeakMap<Uint8Array, WebAssembly.Module>} */
  const modules = new WeakMap();

  return {
    build({ text, flags, header }) {
      const name = header === null ? "solution.c" : "solution.cpp";
      const files = {
        [name]: text,
        "limits.o": limits,
        include: { bits: { "stdc++.h": header ?? "" } },
      };
      return clang([...COMPILING, ...LINKING, "limits.o", ...flags, name], files);
    },
    run(program, request, startClock) {
      if (!modules.has(program)) modules.set(program, new WebAssembly.Module(program));
      /** @type {Uint8Array[][]} */
      const [stdout, stderr] = [[], []];
      let left = request.output;
      const writer = (/** @type {Uint8Array[]} */ chunks) =>
        new ConsoleStdout((bytes) => {
          if ((left -= bytes.length) < 0) throw new Passed("output");
          chunks.push(bytes);
        });
      const stdin = new OpenFile(new File(new TextEncoder().encode(request.input)));
      const streams = [stdin, writer(stdout), writer(stderr)];
      const wasi = new WASI(["solution"], [request.variable], streams, { debug: false });
      const check_deadline = () => {
        if (performance.now() > deadline) throw new Passed("time");
      };
      const out_of_memory = () => {
        throw new Passed("memory");
      };
      const imports = {
        wasi_snapshot_preview1: wasi.wasiImport,
        worker: { check_deadline, out_of_memory },
      };
      /** @type {any} */
      const instance = new WebAssembly.Instance(
        /** @type {WebAssembly.Module} */ (modules.get(program)),
        imports,
      );
      const before = instance.exports.memory.buffer.byteLength;
      const deadline = startClock();
      let [end, status] = ["exit", 0];
      try {
        status = wasi.start(instance);
      } catch (error) {
        end = endOf(error);
      }
      if (instance.exports.memory.buffer.byteLength - before > request.memory && end !== "exit")
        end = "memory";
      return {
        end,
        status,
        stdout: joined(stdout),
        stderr: joined(stderr),
        has_read: stdin.file_pos > 0,
      };
    },
  };
});

// pack.mjs ROUTES JUDGE LIMITS DIR: writes the site into DIR, given its parts in WebAssembly.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [routes, judge, limits, out] = process.argv.slice(2);
const MODULES = ".ci/node_modules";
const SOURCES = "src/web/judge";
/** The folders of the packages that end up in the site. @type {Set<string>} */
const packages = new Set();

/** @param {string} name */
function bundled(name) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(SOURCES, name)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    nodePaths: [MODULES],
    // The runtimes ask for these only outside a browser, and for their files only through `fetch`.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://files.invalid/"' },
    logLevel: "error",
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/);
    if (folder) packages.add(folder[0]);
  }
  return outputFiles[0].contents;
}

/**
 * A script, since a page that was opened from a disk can load nothing else. `code/packs.js` reads it.
 * @param {string} name
 * @param {string[]} paths
 */
function writePack(name, paths) {
  const files = paths.map((path) => ({
    name: path === judge ? "judge.wasm" : basename(path),
    bytes: readFileSync(path),
  }));
  const all = [{ name: "script", bytes: bundled(`${name}.js`) }, ...files];
  const contents = JSON.stringify(all.map((file) => [file.name, file.bytes.length]));
  const packed = gzipSync(Buffer.concat(all.map((file) => file.bytes)), { level: 6 }).toString(
    "base64",
  );
  writeFileSync(
    join(out, `judge-${name}.js`),
    `receivePack(${JSON.stringify(name)},${contents},"${packed}")`,
  );
}

/** @param {string} folder */
function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const own = texts.map((file) => readFileSync(join(folder, file), "utf8"));
  return [`${name} ${version} (${license})`, ...own].join("\n\n");
}

/** The module is asked for the page, which then gets the module and its worker. */
async function writeIndex() {
  const worker = readFileSync("src/web/worker.js", "utf8");
  const script = worker.replace(";base64,", `$&${readFileSync(routes, "base64")}`);
  const { body } = await new Function(`${script}; return answer(["GET", "/", ""])`)();
  const page = body.replace(
    '<script id="worker" type="text/plain">',
    (/** @type {string} */ tag) => tag + script,
  );
  writeFileSync(join(out, "index.html"), page);
}

/** @type {(folder: string, names: string) => string[]} */
const within = (folder, names) => names.split(" ").map((name) => join(folder, name));

await writeIndex();
writePack("editor", within("docs/examples", "search.py slow.py matching.py matching.cpp"));
writePack("python", [
  judge,
  "src/verify/run/warm/execute.py",
  join(SOURCES, "page.py"),
  ...within(`${MODULES}/pyodide`, "pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"),
]);
writePack("clang", [
  judge,
  limits,
  ...within(
    `${MODULES}/@yowasp/clang/gen`,
    "llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm llvm-resources.tar",
  ),
]);
const notices = [
  readFileSync(join(SOURCES, "notices.txt"), "utf8"),
  ...[...packages].sort().map(notice),
];
writeFileSync(join(out, "judge-licenses.txt"), notices.join(`\n\n${"=".repeat(78)}\n\n`));

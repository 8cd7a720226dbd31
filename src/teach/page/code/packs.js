// The files beside the page that only the judge needs. `.ci/pack.mjs` writes each as one call.

import { html } from "../dom.js";

/**
 * @typedef {Record<string, Uint8Array<ArrayBuffer>>} Pack Its files by name. `script` is the one to
 *   start. They are not blobs, which WebKit lets no worker of a page on a disk read.
 * @typedef {[name: string, contents: [string, number][], packed: string]} Parcel
 */

/** @type {Map<string, Promise<Pack>>} */
const packs = new Map();
/** @type {Map<string, Parcel>} */
const parcels = new Map();
Object.assign(globalThis, {
  receivePack: (/** @type {Parcel} */ ...parcel) => parcels.set(parcel[0], parcel),
});

/** @param {string} name */
export const fileOfPack = (name) => `judge-${name}.js`;

/**
 * It is loaded once, unless that fails.
 * @type {(name: string, onProgress: (share: number) => void) => Promise<Pack>}
 */
export function loadPack(name, onProgress) {
  const parcel = () =>
    location.protocol === "file:" ? fromDisk(name) : fromHost(name, onProgress);
  const pack = packs.get(name) ?? parcel().then(unpack);
  packs.set(name, pack);
  pack.catch(() => packs.delete(name));
  return pack;
}

/** A page on a disk can load only scripts. @type {(name: string) => Promise<Parcel>} */
async function fromDisk(name) {
  const script = document.head.appendChild(html("script", { src: fileOfPack(name) }));
  await new Promise((resolve) => (script.onload = script.onerror = resolve));
  script.remove();
  const parcel = parcels.get(name);
  parcels.delete(name);
  if (!parcel) throw new Error(name);
  return parcel;
}

/** @type {(name: string, onProgress: (share: number) => void) => Promise<Parcel>} */
async function fromHost(name, onProgress) {
  const { body, headers } = await fetch(fileOfPack(name));
  let [done, all] = [0, Number(headers.get("content-length"))];
  const counter = new TransformStream({
    transform(chunk, next) {
      if (all) onProgress(Math.min(1, (done += chunk.length) / all));
      next.enqueue(chunk);
    },
  });
  const call = await new Response(body?.pipeThrough(counter)).text();
  return JSON.parse(`[${call.slice(call.indexOf("(") + 1, call.lastIndexOf(")"))}]`);
}

/** @type {(parcel: Parcel) => Promise<Pack>} */
async function unpack([, contents, packed]) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const all = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = 0;
  return Object.fromEntries(
    contents.map(([name, size]) => [name, all.subarray(end, (end += size))]),
  );
}

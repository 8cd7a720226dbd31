// Takes the network and all storage from this worker, before any runtime has seen them. `fetch` is
// left only the files that the page hands over.

const CLOSED = `XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts
  Worker SharedWorker BroadcastChannel indexedDB caches cookieStore`.split(/\s+/);

/** @type {Promise<Record<string, Uint8Array<ArrayBuffer>>>} */
const files = new Promise((resolve) =>
  addEventListener("message", ({ data }) => resolve(data.files), { once: true }),
);

/** @type {(owner: object, name: string) => void} */
function remove(owner, name) {
  for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
    Reflect.deleteProperty(holder, name);
  }
}

for (const name of [...CLOSED, "fetch"]) remove(globalThis, name);
remove(navigator, "storage");

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const name = String(address).split("/").pop() ?? "";
  const file = (await files)[name];
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(file, { status: file ? 200 : 404, headers: { "content-type": type } });
};

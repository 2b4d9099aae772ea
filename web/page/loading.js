// Fetches and compiles the WebAssembly modules, and shows how far that has come. The shell comes
// packed, and once it has been unpacked it is kept so, beside the service worker's files.

import { showProgress } from "./notice.js";

/**
 * What `web/unpacker` exports.
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(packedLength: number) => number} start
 * @property {(unpacker: number) => number} bytes
 * @property {(unpacker: number) => number} unpack
 */

/** Of all together. A server that compresses them does not say. */
const TOTAL_BYTES = Number("{{MODULE_BYTES}}");
const PACKED_SHELL = "shell.wasm.lz";
/** No server has this one. */
const KEPT_SHELL = "shell.wasm";
/** Not every server knows this type, and the browser insists on it. */
const AS_MODULE = { headers: { "Content-Type": "application/wasm" } };

let arrivedBytes = 0;
/** @type {Response | undefined} The shell, from when it is unpacked until it is kept. */
let unkept;

/** @returns {Promise<{shell: WebAssembly.Module, engine: WebAssembly.Module}>} */
export async function loadModules() {
  const [shell, engine] = await Promise.all([loadShell(), load("engine.wasm")]);
  return { shell, engine };
}

/** Puts it in the cache that holds its version, so that it goes when that does. */
export async function keepShell() {
  const shell = unkept;
  unkept = undefined;
  if (!shell) return;
  for (const cacheName of await caches.keys()) {
    if (await caches.match(addressOf(PACKED_SHELL), { cacheName, ignoreVary: true })) {
      const cache = await caches.open(cacheName);
      return cache.put(addressOf(KEPT_SHELL), shell);
    }
  }
}

/** @returns {Promise<WebAssembly.Module>} */
async function loadShell() {
  const kept = await compileKeptShell().catch(() => undefined);
  if (kept) return kept;
  const arriving = download(PACKED_SHELL).then((response) => response.arrayBuffer());
  const [unpacker, packed] = await Promise.all([load("unpacker.wasm"), arriving]);
  const shell = await unpack(unpacker, new Uint8Array(packed));
  unkept = new Response(shell, AS_MODULE);
  return WebAssembly.compile(shell);
}

/** @returns {Promise<WebAssembly.Module | undefined>} */
async function compileKeptShell() {
  const kept = await caches.match(addressOf(KEPT_SHELL));
  return kept && WebAssembly.compileStreaming(kept);
}

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} packed
 */
async function unpack(module, packed) {
  const { exports } = await WebAssembly.instantiate(module);
  const { memory, start, bytes, unpack } = /** @type {Unpacker} */ (exports);
  const unpacker = start(packed.length);
  new Uint8Array(memory.buffer).set(packed, bytes(unpacker));
  const length = unpack(unpacker);
  if (length === 0) throw new Error(`${PACKED_SHELL} arrived damaged.`);
  return new Uint8Array(memory.buffer, bytes(unpacker), length);
}

/**
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
async function load(name) {
  return WebAssembly.compileStreaming(await download(name));
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status} for ${name}.`);
  }
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, onward) {
      arrivedBytes += chunk.length;
      showProgress(arrivedBytes / TOTAL_BYTES);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), AS_MODULE);
}

/** @param {string} name */
function addressOf(name) {
  return new URL(name, import.meta.url);
}

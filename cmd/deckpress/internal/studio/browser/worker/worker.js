// The worker that runs the Go program, and carries requests between it and the page.
import "./wasm_exec.js";
import { letter } from "./letters.js";
import { decode } from "./pictures.js";
import { openStorage } from "./storage.js";

/** @import { Asked, HeaderList, ToPage, ToWorker } from "./messages.js" */

/**
 * An Exchange is a request with the means to answer it. The program adds cancel.
 * @typedef {Asked & {
 *   begin(status: number, headers: HeaderList, whole?: Blob): void,
 *   write(chunk: Uint8Array<ArrayBuffer>): void,
 *   end(failure?: string): void,
 *   cancel?(): void,
 * }} Exchange
 */

/** @type {(message: ToPage, transfer?: Transferable[]) => void} */
const tell = (message, transfer = []) => postMessage(message, transfer);

/** @type {Map<number, Exchange>} */
const open = new Map();

/** @type {(exchange: Exchange) => void} */
let serve;

/** @param {Asked} asked */
function ask(asked) {
  const { id } = asked;
  /** @type {Exchange} */
  const exchange = {
    ...asked,
    begin: (status, headers, whole) => tell({ type: "begin", id, status, headers, whole }),
    write: chunk => tell({ type: "write", id, chunk }, [chunk.buffer]),
    end(failure) {
      open.delete(id);
      tell({ type: "end", id, failure });
    },
  };
  open.set(id, exchange);
  serve(exchange);
}

// A message to oneself comes after all that is waiting, and sooner than any timer.
const queue = new MessageChannel();
/** @type {((value: null) => void)[]} */
const queued = [];
queue.port1.onmessage = () => queued.shift()?.(null);

/** @returns {Promise<null>} */
const queueUp = () => new Promise(resume => {
  queued.push(resume);
  queue.port2.postMessage(null);
});

/**
 * unpack gives the program as the compiler takes it, whatever type the host gave it.
 * @param {Blob} program gzipped, unless the host has had the browser unpack it
 */
async function unpack(program) {
  const [first] = new Uint8Array(await program.slice(0, 1).arrayBuffer());
  const plain = first === 0x1f ? program.stream().pipeThrough(new DecompressionStream("gzip")) : program;
  return new Response(plain, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {Blob} program */
async function run(program) {
  const go = new Go();
  const [{ instance }, storage] = await Promise.all([
    WebAssembly.instantiateStreaming(unpack(program), go.importObject),
    openStorage(() => tell({ type: "unkept" })),
  ]);
  /** @param {typeof serve} handler */
  const listen = handler => {
    serve = handler;
    tell({ type: "ready" });
  };
  Object.assign(globalThis, { deckpress: { storage, decode, letter, queueUp, listen } });
  await go.run(instance);
  throw new Error("the program has ended");
}

/** @param {unknown} cause */
const stop = cause => tell({ type: "stopped", cause: String(cause) });

// The program goes on within the callbacks of promises, and that is where a trap comes to light.
addEventListener("unhandledrejection", ({ reason }) => stop(reason));

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") run(data.program).catch(stop);
  if (data.type === "ask") ask(data);
  if (data.type === "cancel") open.get(data.id)?.cancel?.();
});

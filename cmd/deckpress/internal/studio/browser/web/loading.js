// Loading the program behind a progress bar, and telling what only the static site has to tell.
import { keepOffline } from "./offline.js";

const programURL = new URL("deckpress.wasm.gz", import.meta.url);

const cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const status = /** @type {HTMLElement} */ (cover.querySelector("[role=status]"));

async function download() {
  const response = await fetch(programURL);
  if (!response.ok || !response.body) throw new Error(`its host answers ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, onward) {
      bar.value = received += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/**
 * load fetches the program, and uncovers the page once it runs and nothing more will be requested.
 * @param {(program: Blob) => Promise<unknown>} start
 * @returns {Promise<Blob>} never ends if the program does not start, which the cover then says
 */
export async function load(start) {
  cover.classList.add("begun");
  try {
    const program = await download();
    status.textContent = "Starting…";
    bar.removeAttribute("value");
    await Promise.all([start(program), keepOffline(programURL, program, cover.dataset.files?.split(" ") ?? [])]);
    cover.remove();
    return program;
  } catch (error) {
    bar.remove();
    status.textContent = `The studio could not start (${error instanceof Error ? error.message : error}). `
      + "Check the connection and reload the page, or try a newer browser.";
    return new Promise(() => {});
  }
}

/** warnUnkept says that the deck will not survive a reload. */
export function warnUnkept() {
  document.getElementById("unkept")?.removeAttribute("hidden");
}

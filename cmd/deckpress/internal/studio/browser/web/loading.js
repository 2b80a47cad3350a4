// Loading the program behind a progress bar.
import { recall } from "./memory.js";
import { keepOffline } from "./offline.js";

const programURL = new URL("deckpress.wasm.gz", import.meta.url);

const cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));

/** showStatus shows, of the cover's status lines, the one in the visitor's language. */
function showStatus() {
  const lines = [...cover.querySelectorAll("p")].filter(line => line.lang);
  const wanted = [new URLSearchParams(location.search).get("lang"), recall("localStorage", "lang"), ...navigator.languages, "en"];
  const [status] = wanted.flatMap(tag => lines.filter(line => line.lang === tag?.split("-")[0]));
  for (const line of lines) line.hidden = line !== status;
  return status;
}

async function download() {
  const response = await fetch(programURL);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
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
  const status = showStatus();
  cover.classList.add("begun");
  try {
    const program = await download();
    bar.removeAttribute("value");
    await Promise.all([start(program), keepOffline(programURL, program, cover.dataset.files?.split(" ") ?? [])]);
    cover.remove();
    return program;
  } catch (error) {
    bar.remove();
    status.textContent = `${status.dataset.failed}`.replace("{cause}", error instanceof Error ? error.message : `${error}`);
    return new Promise(() => {});
  }
}

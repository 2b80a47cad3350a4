// Noticing that the program behind the page has stopped, or has lost the uploads.
import { get } from "./api.js";
import { part } from "./elements.js";
import { onChange, restart, session } from "./history.js";
import { baseName } from "./names.js";
import { inBrowser } from "./transport.js";

const interval = 3000; // milliseconds

let silence = ""; // why the program does not answer
/** @type {string[]} the files of settings that were lost just now */
let dropped = [];

function showBanner() {
  const files = new Set([...(session.lost ?? []).flatMap(({ faces }) => faces.flatMap(({ file }) => file ?? [])), ...dropped].map(baseName));
  part("gone").textContent = silence || (files.size === 0 ? "" : "The studio was started again or erased, and no longer has these files. "
    + `Open your saved deck, or add them again to get their names and frames back: ${[...files].join(", ")}`);
}

onChange(() => {
  showBanner();
  dropped = [];
});

/** @param {string} text */
const isUpload = text => text.startsWith("uploads/");

/** @param {string} run the program's, in which nothing that this tab uploaded exists */
function carryOn(run) {
  const { values, symbols } = session.present;
  const lost = symbols.filter(({ faces }) => faces.some(face => face.file));
  dropped = Object.values(values).flat().filter(isUpload);
  restart(run, {
    values: Object.fromEntries(Object.entries(values).filter(([, texts]) => !texts.some(isUpload))),
    symbols: symbols.filter(symbol => !lost.includes(symbol)),
  }, [...session.lost ?? [], ...lost]);
}

/** look asks the program whether it is still the same. */
export async function look() {
  const [known, before] = [session.run, silence];
  try {
    /** @type {string} */
    const run = await get("api/run");
    silence = "";
    if (run !== known && known === session.run) return carryOn(run);
  } catch (error) {
    silence = `${error instanceof Error ? error.message : error}. Until then nothing can be shown, saved or downloaded.`;
  }
  if (silence !== before) showBanner();
}

addEventListener("focus", look);
if (!inBrowser) setInterval(() => document.hidden || look(), interval);

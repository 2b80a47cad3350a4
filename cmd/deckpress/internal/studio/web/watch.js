// Noticing that the program behind the page has stopped, or has lost the uploads.
import { get } from "./api.js";
import { part } from "./elements.js";
import { restart, session } from "./history.js";
import { symbolName } from "./names.js";
import { inBrowser } from "./transport.js";

const interval = 3000; // milliseconds

const banner = part("gone");
let silent = false;

/** @param {string} text */
const isUpload = text => text.startsWith("uploads/");

/** @param {string} run the program's, in which nothing that this tab uploaded exists */
function carryOn(run) {
  const { values, symbols } = session.present;
  const lost = symbols.filter(({ faces }) => faces.some(face => face.file));
  const files = [...lost.map(symbolName), ...Object.values(values).flat().filter(isUpload).map(path => path.split("/").at(-1))];
  banner.textContent = (inBrowser ? "The studio’s storage was cleared." : "The studio was started again.")
    + (files.length ? ` It no longer has these files, so open your saved deck or add them again: ${files.join(", ")}.` : " This deck has lost nothing.");
  restart(run, {
    values: Object.fromEntries(Object.entries(values).filter(([, texts]) => !texts.some(isUpload))),
    symbols: symbols.filter(symbol => !lost.includes(symbol)),
  });
}

/** look asks the program whether it is still the same. */
export async function look() {
  const known = session.run;
  try {
    /** @type {string} */
    const run = await get("api/run");
    if (silent) banner.textContent = "";
    silent = false;
    if (run !== known && known === session.run) carryOn(run);
  } catch (error) {
    silent = true;
    banner.textContent = `${error instanceof Error ? error.message : error}. Until then nothing can be shown, saved or downloaded.`;
  }
}

addEventListener("focus", look);
if (!inBrowser) setInterval(() => document.hidden || look(), interval);

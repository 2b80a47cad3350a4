// Noticing that the program behind the page has stopped or has lost the uploads, and what other windows have done.
import { baseName, catalogue } from "./catalogue.js";
import { isOpen } from "./deck.js";
import { part } from "./elements.js";
import { catchUp, changed, keep, kept, opened, restart, session } from "./history.js";
import { goHome, showHome } from "./home.js";
import { get } from "./program.js";
import { refresh } from "./stage.js";
import { inBrowser } from "./transport.js";
import { faultOf, say } from "./words.js";

const interval = 3000; // milliseconds

let silence = ""; // why the program does not answer
let refusal = ""; // why it did not store the deck
/** @type {string[]} the files of settings that were lost */
let dropped = [];

function showBanner() {
  const files = new Set([...(session.lost ?? []).flatMap(({ faces }) => faces.flatMap(({ file }) => file ?? [])), ...dropped].map(baseName));
  part("gone").textContent = silence || refusal || (files.size > 0 && isOpen() ? say("gone.files", { names: [...files].join(", ") }) : "");
}

/** @param {string} text */
const isUpload = text => text.startsWith("uploads/");

/** carryOn keeps what it can of a deck whose store is gone. */
function carryOn() {
  if (!isOpen() || session.run === catalogue.run) return;
  const { values, symbols } = session.present;
  const lost = symbols.filter(({ faces }) => faces.some(face => face.file));
  restart({
    ...session.present,
    values: Object.fromEntries(Object.entries(values).filter(([, texts]) => !texts.some(isUpload))),
    symbols: symbols.filter(symbol => !lost.includes(symbol)),
  }, [...session.lost ?? [], ...lost]);
  dropped = Object.values(values).flat().filter(isUpload);
  showBanner();
}

/** look asks the program whether it is still the same. */
async function look() {
  try {
    catalogue.run = await get("api/run");
    if (silence) refresh(true);
    if (silence && session.unkept) keep();
    silence = "";
    carryOn();
  } catch (error) {
    silence = faultOf(error);
  }
  showBanner();
}

async function comeBack() {
  await look();
  if (silence) return;
  if (!isOpen()) await showHome();
  else if (!await catchUp()) goHome();
}

export function startWatch() {
  changed.on(() => {
    dropped = [];
    showBanner();
  });
  opened.on(() => queueMicrotask(carryOn));
  kept.on(({ error }) => {
    refusal = error ? faultOf(error) : "";
    showBanner();
  });
  addEventListener("focus", comeBack);
  document.addEventListener("visibilitychange", () => document.hidden || comeBack());
  if (!inBrowser) setInterval(() => document.hidden || look(), interval);
}

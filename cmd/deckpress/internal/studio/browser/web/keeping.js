// How long this browser keeps the decks.

/** @import * as Served from "../../web/transport.js" */

let unkept = false;
let asked = false;

/** noteUnkept records that the browser's storage is full, switched off or private. */
export function noteUnkept() {
  unkept = true;
}

/** askToKeep asks for storage that lasts, once. Firefox puts the question to the user, and the others decide alone. */
export function askToKeep() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/** @type {typeof Served.keeping} */
export async function keeping() {
  if (unkept) return "none";
  if (await navigator.storage?.persisted?.().catch(() => false)) return "lasting";
  // Every browser on an iPhone has Safari's engine, which spares only a page on the home screen.
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches ? "week" : "evictable";
}

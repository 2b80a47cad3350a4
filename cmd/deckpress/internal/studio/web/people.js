// The people whom the program finds in a photo, each as a framed symbol.
import { get, pathOf } from "./program.js";

/** @import { DeckSymbol } from "./types.js" */

/** @type {Map<string | undefined, DeckSymbol[]>} by file */
const found = new Map();

/** @param {string | undefined} file gives nobody until peopleIn has looked */
export const knownPeople = file => found.get(file) ?? [];

/** @param {string} file */
export async function peopleIn(file) {
  // A photo that cannot be read is reported by the preview.
  if (!found.has(file)) found.set(file, await get(pathOf("people", { symbols: [{ faces: [{ file }] }] })).catch(() => []) ?? []);
  return knownPeople(file);
}

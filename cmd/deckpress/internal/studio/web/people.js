// The people whom the program finds in a photo, each as a framed symbol.
import { change } from "./history.js";
import { get, pathOf } from "./program.js";

/** @import { DeckSymbol, Face } from "./types.js" */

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

/** @param {DeckSymbol} symbol gives the file of a photo that the user has not framed */
export const unframed = ({ faces: [{ file, frame }, second] }) => frame || second ? undefined : file;

/** @param {Face[]} photos whose symbols give way to one for each person */
export async function divideGroups(photos) {
  for (const { file = "" } of photos) await peopleIn(file);
  change(deck => deck.symbols = deck.symbols.flatMap(symbol => {
    const people = photos.some(({ file }) => file === unframed(symbol)) ? knownPeople(unframed(symbol)) : [];
    return people.length > 0 ? people : symbol;
  }));
}

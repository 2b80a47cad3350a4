// Turning files into symbols or a deck. What may be more than a picture is asked about first.
import { get, post, put } from "./api.js";
import { ask } from "./ask.js";
import { count, fillList, showWork } from "./dom.js";
import { part } from "./elements.js";
import { change, newID, onChange, session } from "./history.js";
import { readList } from "./lists.js";
import { baseName } from "./names.js";
import { addSymbols } from "./project.js";

/**
 * @import { Deck, DeckSymbol, Values } from "./history.js"
 * @typedef {[path: string, content: Blob][]} Files
 * @typedef {{ added: DeckSymbol[], opened?: Deck, remarks: string[], faults: string[] }} Outcome
 * @typedef {{ folder: string, pictures: number, lists: string[], decks: string[] }} Survey
 */

let busy = 0;
addEventListener("beforeunload", event => busy > 0 && event.preventDefault());

/**
 * @template T
 * @param {() => Promise<T>} work shown as under way until it ends
 */
async function during(work) {
  busy++;
  showWork("upload-work", { stage: "Adding" });
  try {
    return await work();
  } finally {
    if (--busy === 0) showWork("upload-work", null);
  }
}

/**
 * report tells how the latest addition went, until the next change.
 * @param {string[]} remarks
 * @param {string[]} faults
 */
export function report(remarks, faults) {
  fillList(part("upload-warnings"), remarks);
  part("problem-upload").textContent = faults.join("\n");
  if (faults.length) part("problem-upload").scrollIntoView({ block: "center" });
}
onChange(() => report([], []));

/**
 * send uploads files that came together. One that fails does not stop the rest.
 * @param {Files} files
 * @returns {Promise<{ id: string, paths: string[], faults: string[] }>}
 */
export const send = files => during(async () => {
  const id = newID(), paths = [], faults = new Set();
  for (const [done, [path, content]] of files.entries()) {
    showWork("upload-work", { stage: "Adding", done, total: files.length });
    const name = path.split("/").filter(Boolean).map(encodeURIComponent).join("/");
    try {
      paths.push(await (await put(`api/uploads/${id}/${name}`, content)).json());
    } catch (error) {
      faults.add(error instanceof Error ? error.message : error);
    }
  }
  return { id, paths, faults: [...faults] };
});

/**
 * @param {string} route
 * @param {Partial<Deck>} deck
 * @returns {Promise<Outcome>}
 */
const outcomeOf = (route, deck) => during(async () => {
  /** @type {Outcome} */
  const outcome = { added: [], remarks: [], faults: [] };
  for await (const event of post(route, JSON.stringify(deck))) {
    if (event.progress) showWork("upload-work", event.progress);
    if (event.problem) outcome.faults.push(event.problem.message);
    for (const { message } of event.remarks ?? []) outcome.remarks.push(message);
    outcome.added.push(...event.added ?? []);
    outcome.opened ??= event.opened;
  }
  return outcome;
});

/**
 * read has the program try symbols, or find those of the sources among the values, under the deck's settings.
 * @param {Values} values
 * @param {DeckSymbol[]} [symbols]
 */
export const read = (values, symbols = []) => outcomeOf("api/add", { values: { ...session.present.values, symbols: [], ...values }, symbols });

/** @param {string} path of a deck file, or of a zip with one */
async function open(path) {
  const { opened, remarks, faults } = await outcomeOf(`api/open?${new URLSearchParams({ path })}`, {});
  if (opened) change(`opening ${baseName(path)}`, () => opened);
  report(remarks, opened && faults.length ? ["The deck is open, but without these:", ...faults] : faults);
}

/** @param {Files} files a saved deck, perhaps with the files that it names */
export async function openSaved(files) {
  const { paths, faults } = await send(files);
  const saved = paths.find(path => /\.toml$/i.test(path)) ?? paths[0];
  if (saved) await open(saved);
  else report([], faults);
}

let adding = Promise.resolve();

/** @param {Files} files wait their turn, as they may bring questions */
export function addAll(files) {
  if (files.length) adding = adding.then(() => add(files)).catch(error => report([], [error.message]));
}

/** @param {Files} files */
async function add(files) {
  part("drop").scrollIntoView({ block: "nearest" });
  const { id, paths, faults } = await send(files);
  if (paths.length === 0) return report([], faults);
  /** @type {Survey} */
  const { folder, pictures, lists, decks } = await during(() => get(`api/uploads/${id}`));
  if (decks.length) {
    const question = `${decks.map(baseName).join(" and ")} may be a saved deck. Opening one takes the place of this deck; Undo brings that back.`;
    const answer = await ask(question, [...decks.map(deck => `Open ${baseName(deck)}`), ...pictures ? [`Only add the ${count(pictures, "picture")}`] : []]);
    if (answer < 0) return;
    if (answer < decks.length) return open(decks[answer]);
  }
  /** @type {Outcome[]} */
  const outcomes = [];
  for (const list of decks.length ? [] : lists) {
    const outcome = await readList(list, pictures > 0);
    if (outcome) outcomes.push(outcome);
  }
  if (pictures > 0 || lists.length < paths.length) {
    const named = new Set(outcomes.flatMap(({ added }) => added).flatMap(({ faces }) => faces).map(face => face.file));
    const rest = await read({ symbols: [folder] });
    outcomes.push({ ...rest, added: rest.added.filter(({ faces }) => !named.has(faces[0].file)) });
  }
  addSymbols(outcomes.flatMap(({ added }) => added));
  report(outcomes.flatMap(({ remarks }) => remarks), [...faults, ...outcomes.flatMap(outcome => outcome.faults)]);
}

// Turning files into symbols or a deck. What may be more than a picture is asked about first.
import { get, post, put } from "./api.js";
import { ask } from "./ask.js";
import { count, fillList, showWork } from "./dom.js";
import { part } from "./elements.js";
import { newID, onChange, replaceDeck, session } from "./history.js";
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
  if (opened) replaceDeck(`opening ${baseName(path)}`, opened);
  report(remarks, opened && faults.length ? ["The deck is open, but without these:", ...faults] : faults);
}

let turn = Promise.resolve();

/** @returns {Promise<void>} kept when all that the user has begun to add is in the deck */
export const additions = () => turn;

/**
 * addAll lets files wait their turn, as they belong to the deck that is there once those before them are in.
 * @param {Files} files
 * @param {boolean} [opening] if the user takes them for a saved deck
 */
export function addAll(files, opening = false) {
  if (files.length) turn = turn.then(() => add(files, opening)).catch(error => report([], [error.message]));
}

/**
 * @param {string[]} paths of new uploads
 * @returns {DeckSymbol[]} the lost symbols whose files are all among them, which are no longer lost
 */
function regain(paths) {
  /** @type {DeckSymbol[]} */
  const found = [];
  session.lost = session.lost?.filter(symbol => {
    const faces = symbol.faces.map(face => face.file ? { ...face, file: paths.find(path => baseName(path) === baseName(face.file ?? "")) ?? "" } : face);
    return faces.some(face => face.file === "") || !found.push({ ...symbol, faces });
  });
  return found;
}

/**
 * @param {Survey} survey
 * @param {boolean} opening
 * @returns {Promise<string | undefined>} the saved deck to open, "" to add the files, or nothing to leave it
 */
async function purposeOf({ pictures, decks }, opening) {
  if (decks.length === 0) return opening && await ask("This is no saved deck.", ["Add it to this deck"]) < 0 ? undefined : "";
  if (opening && decks.length === 1) return decks[0];
  const question = `${decks.map(baseName).join(" and ")} may be a saved deck. Opening one takes the place of this deck; Undo brings that back.`;
  const answer = await ask(question, [...decks.map(deck => `Open ${baseName(deck)}`), ...pictures ? [`Only add the ${count(pictures, "picture")}`] : []]);
  return [...decks, ""][answer];
}

/**
 * @param {Files} files
 * @param {boolean} opening
 */
async function add(files, opening) {
  part("drop").scrollIntoView({ block: "nearest" });
  const { id, paths, faults } = await send(files);
  if (paths.length === 0) return report([], faults);
  /** @type {Survey} */
  const survey = await during(() => get(`api/uploads/${id}`));
  const { folder, pictures, lists, decks } = survey;
  const saved = await purposeOf(survey, opening);
  if (saved !== "") return saved ? open(saved) : undefined;
  /** @type {Outcome[]} */
  const outcomes = [{ added: regain(paths), remarks: [], faults: [] }];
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

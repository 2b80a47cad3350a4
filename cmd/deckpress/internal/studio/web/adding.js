// Turning files into symbols or a deck. What may be more than a picture is asked about first.
import { ask } from "./ask.js";
import { baseName } from "./catalogue.js";
import { addSymbols, isEmpty } from "./deck.js";
import { button, fillList, part, showWork } from "./elements.js";
import { begin, change, changed, keep, kept, newID, opened, session, stored } from "./history.js";
import { readList } from "./lists.js";
import { get, post, put } from "./program.js";
import { faultOf, say } from "./words.js";

/**
 * @import { Deck, DeckSymbol, Survey } from "./types.js"
 * @typedef {[path: string, content: Blob][]} Files
 * @typedef {{ added: DeckSymbol[], opened?: Deck, remarks: string[], faults: string[] }} Outcome
 */

// The first pictures go ahead of the rest, so that a card is seen soon.
const firstBatch = 4, laterBatch = 8;

/** What went wrong with additions. It stays until the user dismisses it or adds something else. */
let told = { remarks: /** @type {string[]} */ ([]), faults: /** @type {string[]} */ ([]) };
let waiting = 0;
let turn = Promise.resolve();

export const isAdding = () => waiting > 0;

/** @returns {Promise<void>} kept when all that the user has begun to add is in the deck */
export const additions = () => turn;

function showReport() {
  const missing = isAdding() || session.reading.length === 0 ? [] : [say("add.missing", { n: session.reading.length, names: session.reading.join(", ") })];
  const faults = [...new Set([...missing, ...told.faults])];
  fillList(part("upload-warnings"), [...new Set(told.remarks)]);
  part("problem-upload").textContent = faults.join("\n");
  part("report").hidden = faults.length + told.remarks.length === 0;
}

function clearReport() {
  told = { remarks: [], faults: [] };
  showReport();
}

/** @param {{ remarks?: string[], faults?: string[] }} outcome */
export function report({ remarks = [], faults = [] }) {
  told = { remarks: [...told.remarks, ...remarks], faults: [...told.faults, ...faults] };
  showReport();
  if (faults.length) part("report").scrollIntoView({ block: "nearest" });
}

/**
 * noteReading keeps the names of the pictures that are on their way with the deck, which can so name them after a reload.
 * @param {string[]} begun
 * @param {string[]} ended
 */
function noteReading(begun, ended) {
  const over = new Set(ended.map(path => baseName(path).normalize()));
  const names = [...new Set([...session.reading, ...begun.map(path => baseName(path).normalize())])].filter(name => !over.has(name));
  if (String(names) === String(session.reading)) return;
  session.reading = names;
  keep();
}

/**
 * send uploads files that came together. One that fails does not stop the rest.
 * @param {Files} files
 * @returns {Promise<{ id: string, paths: string[], faults: string[] }>}
 */
export async function send(files) {
  const id = newID(), paths = [], faults = [];
  for (const [path, content] of files) {
    try {
      paths.push(await put(`api/uploads/${id}/${path.split("/").filter(Boolean).map(encodeURIComponent).join("/")}`, content));
    } catch (error) {
      faults.push(faultOf(error));
    }
  }
  return { id, paths, faults };
}

/**
 * @param {string} route
 * @param {Partial<Deck>} deck
 * @returns {Promise<Outcome>}
 */
async function outcomeOf(route, deck) {
  /** @type {Outcome} */
  const outcome = { added: [], remarks: [], faults: [] };
  for await (const event of post(route, deck)) {
    if (event.problem) outcome.faults.push(event.problem.message);
    for (const { message } of event.remarks ?? []) outcome.remarks.push(message);
    outcome.added.push(...event.added ?? []);
    outcome.opened ??= event.opened;
  }
  return outcome;
}

/**
 * read has the program try symbols under the deck's settings.
 * @param {DeckSymbol[]} symbols
 */
export const read = symbols => outcomeOf("api/add", { values: { ...session.present.values, symbols: [] }, symbols });

/** @param {string} path of a deck file, or of a zip with one. It becomes a deck of its own. */
async function open(path) {
  const { opened, remarks, faults } = await outcomeOf(`api/open?${new URLSearchParams({ path })}`, {});
  if (opened) {
    if (!session.revision && !session.unkept) history.replaceState(null, "", location.pathname + location.search); // nothing to go back to
    begin(opened);
    keep();
  }
  report({ remarks, faults: opened && faults.length ? [say("add.opened-without"), ...faults] : faults });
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
async function purposeOf({ pictures = [], lists = [], decks = [] }, opening) {
  if (decks.length === 0) return opening && pictures.length + lists.length > 0 && await ask(say("add.no-deck"), [say("add.anyway")]) < 0 ? undefined : "";
  if (decks.length === 1 && (opening || pictures.length === 0)) return decks[0];
  const answers = [...decks.map(deck => say("add.open", { name: baseName(deck) })), ...pictures.length ? [say("add.only-pictures", { n: pictures.length })] : []];
  return [...decks, ""][await ask(say("add.has-deck"), answers)];
}

/**
 * @param {Files} files
 * @param {boolean} opening
 * @param {string} gesture
 * @param {(done: number) => void} advance
 */
async function add(files, opening, gesture, advance) {
  const { id, paths, faults } = await send(files);
  report({ faults });
  if (paths.length === 0) return;
  /** @type {Survey} */
  const survey = await get(`api/uploads/${id}`);
  const { pictures = [], lists = [], decks = [], remarks = [], fault } = survey;
  const saved = await purposeOf(survey, opening);
  if (saved !== "") return saved ? open(saved) : undefined;
  if (pictures.length > 0 || lists.length < paths.length) report({ remarks: remarks.map(({ message }) => message), faults: fault ? [fault] : [] });
  const given = regain(paths);
  for (const list of decks.length ? [] : lists) {
    const outcome = await readList(list, pictures.length > 0);
    given.push(...outcome?.added ?? []);
    report(outcome ?? {});
  }
  if (given.length && isEmpty() && pictures.length === 0) change(deck => deck.way = "words", gesture);
  addSymbols(given, gesture);
  const named = new Set(given.flatMap(({ faces }) => faces).map(face => face.file));
  const rest = pictures.filter(({ faces }) => !named.has(faces[0].file)), total = rest.length;
  /** @param {DeckSymbol[]} some */
  const filesOf = some => some.map(({ faces }) => faces[0].file ?? "");
  noteReading(filesOf(rest), []);
  while (rest.length > 0) {
    const batch = rest.splice(0, isEmpty() ? firstBatch : laterBatch), outcome = await read(batch);
    addSymbols(outcome.added, gesture);
    noteReading([], filesOf(batch));
    report(outcome);
    advance(files.length * (1 - rest.length / total));
  }
}

/**
 * addAll lets files wait their turn, as they belong to the deck that is there once those before them are in.
 * @param {Files} files
 * @param {boolean} [opening] if the user takes them for a saved deck
 */
export function addAll(files, opening = false) {
  if (files.length === 0) return;
  const gesture = newID(), names = files.map(([path]) => path);
  // Other files may name each other, and must stay together.
  const arePhotos = !opening && files.every(([path, { type }]) => type.startsWith("image/") || /\.hei[cf]$/i.test(path));
  if (waiting++ === 0) clearReport();
  showWork("upload-work", true);
  part("stage").ariaBusy = "true";
  if (arePhotos) noteReading(names, []);
  turn = turn.then(async () => {
    await stored();
    for (let done = 0; done < files.length;) {
      const batch = files.slice(done, !arePhotos ? undefined : done + (done ? laterBatch : firstBatch));
      await add(batch, opening, gesture, more => showWork("upload-work", { done: done + more, total: files.length }));
      done += batch.length;
      noteReading([], batch.map(([path]) => path));
    }
  }).catch(error => report({ faults: [faultOf(error)] })).then(() => {
    showWork("upload-work", --waiting > 0);
    changed.emit();
  });
}

export function startAdding() {
  addEventListener("beforeunload", event => isAdding() && event.preventDefault());
  opened.on(clearReport);
  changed.on(showReport);
  kept.on(({ copied }) => copied && report({ remarks: [say("add.copied")] }));
  button("dismiss").onclick = () => {
    if (!isAdding()) noteReading([], session.reading);
    clearReport();
  };
}

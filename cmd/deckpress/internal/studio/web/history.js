// The open deck, with one history of every change to it. The program keeps the deck, and the tab its history.
import { catalogue } from "./catalogue.js";
import { recall, remember } from "./memory.js";
import { get, put } from "./program.js";
import { signal } from "./signal.js";

/**
 * @import { Deck, DeckSymbol, KeptDeck } from "./types.js"
 * @typedef {{ deck: Deck, gesture?: string }} Step The deck on the other side of a change.
 *
 * @typedef {object} Session
 * @property {string} id of the kept deck
 * @property {string} run of the store that has its uploads
 * @property {Deck} present
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {string} revision the kept one, from which the present comes
 * @property {string} [sent] a revision that may have reached the program unanswered
 * @property {boolean} [unkept] whether the program has yet to hear of a change
 * @property {boolean} [finished] whether the deck was downloaded, or comes from an earlier visit
 * @property {string[]} reading the names of the pictures that are not in the deck yet
 * @property {DeckSymbol[]} [lost] symbols that wait for their files to be added again
 */

const mostSteps = 200;

/** @type {Session} */
export let session = { id: "", run: "", present: { values: {}, symbols: [] }, past: [], future: [], revision: "", reading: [] };

/** Another deck has been opened. */
export const opened = signal();
/** Every part of the page is to catch up with the deck. */
export const changed = signal();
/** @type {ReturnType<typeof signal<[{ copied?: boolean, error?: unknown }]>>} The program has stored the deck, or failed to. */
export const kept = signal();

/** @returns {string} a name that nothing else has */
export const newID = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), n => n.toString(36)).join("");

/**
 * @param {Partial<Deck>} deck
 * @returns {Deck} the deck with all its parts, and a key on each symbol
 */
function completed(deck) {
  const values = { ...deck.values }, symbols = (deck.symbols ?? []).map(symbol => ({ ...symbol, key: symbol.key ?? newID() }));
  if (!deck.exact || deck.exact.symbols === symbols.length) return { ...deck, values, symbols };
  for (const name of deck.exact.options) delete values[name];
  return { ...deck, values, symbols, exact: undefined };
}

/** @param {Session} mine */
function note(mine) {
  const key = `deck ${mine.id}`;
  // If the tab's storage is full, the oldest steps are missed least.
  for (let steps = mine.past.length; !remember("sessionStorage", key, JSON.stringify({ ...mine, past: mine.past.slice(mine.past.length - steps) })); steps >>= 1) {
    if (steps === 0 || !remember("sessionStorage", key, "")) return;
  }
}

/** @param {Session} mine */
async function store(mine) {
  if (!mine.unkept) return;
  const { id, present, reading } = mine, revision = mine.sent = newID();
  note(mine);
  mine.id = await put(`api/decks/${id}?base=${mine.revision}`, JSON.stringify({ revision, deck: present, reading }));
  Object.assign(mine, { revision, unkept: mine.present !== present || mine.reading !== reading });
  note(mine);
  if (mine.id !== id) remember("sessionStorage", `deck ${id}`, "");
  if (mine.id !== id && location.hash === `#${id}`) history.replaceState(null, "", `#${mine.id}`);
  kept.emit({ copied: mine.id !== id });
}

let storing = Promise.resolve();

/** @returns {Promise<void>} kept when the program has every change so far */
export const stored = () => storing;

/** keep has the program store the deck. That goes in order, so that an older deck never overtakes a newer one. */
export function keep() {
  const mine = session;
  mine.unkept = true;
  note(mine);
  storing = storing.then(() => store(mine)).catch(error => kept.emit({ error }));
}

let recorded = ""; // the revision whose choices the program has

/**
 * keepChoices records what the program chose for the open deck, once that is kept.
 * @param {unknown} chosen
 */
export function keepChoices(chosen) {
  const { id, revision, unkept } = session;
  if (!chosen || !revision || unkept || recorded === id + revision) return;
  recorded = id + revision;
  storing = storing.then(() => put(`api/choices/${id}`, JSON.stringify({ revision, chosen }))).catch(error => kept.emit({ error }));
}

/** @param {Session} other */
function enter(other) {
  session = other;
  if (location.hash !== `#${other.id}`) history.pushState(null, "", `#${other.id}`);
  opened.emit();
  changed.emit();
}

/**
 * begin opens a new deck, which is kept from its first change on.
 * @param {Partial<Deck>} deck
 */
export function begin(deck) {
  enter({ id: newID(), run: catalogue.run, present: completed(deck), past: [], future: [], revision: "", reading: [] });
  note(session);
}

/** branch leaves a finished deck in the list as it is, and goes on with a copy that is about to become another deck. */
export function branch() {
  if (!session.finished) return;
  session = { ...structuredClone(session), id: newID(), revision: "", sent: undefined, unkept: false, finished: false };
  history.replaceState(null, "", `#${session.id}`);
}

/** finish marks the deck as printed, and so as worth keeping even if it was never changed. */
export function finish() {
  session.finished = true;
  if (session.revision) note(session);
  else keep();
}

/**
 * adopt takes over what another window has made of the deck, as a step of the history.
 * @param {Session} mine
 * @param {KeptDeck | null} theirs
 * @returns {boolean} whether there was anything new
 */
function adopt(mine, theirs) {
  if (theirs && theirs.revision === mine.sent) mine.revision = theirs.revision;
  if (!theirs || theirs.revision === mine.revision || mine.unkept) return false;
  mine.past.push({ deck: mine.present });
  Object.assign(mine, { present: completed(theirs.deck), future: [], revision: theirs.revision, reading: theirs.reading ?? [] });
  note(mine);
  return true;
}

/**
 * @param {string} id
 * @returns {Promise<boolean>} whether there is such a deck, which is then open
 */
export async function resume(id) {
  await storing;
  /** @type {KeptDeck | null} */
  const theirs = /^\w+$/.test(id) ? await get(`api/decks/${id}`) : null;
  /** @type {Session | null} */
  const earlier = id === session.id ? session : JSON.parse(recall("sessionStorage", `deck ${id}`) || "null");
  /** @type {(mine: Session) => void} with the choices under which its cards were seen, whatever the defaults are now */
  const reenter = mine => {
    if (theirs?.choices?.revision === mine.revision && !mine.unkept) mine.present = { ...mine.present, chosen: theirs.choices.chosen };
    enter(mine);
  };
  if (earlier && (theirs || !earlier.revision || earlier.run !== catalogue.run)) {
    adopt(earlier, theirs);
    reenter(earlier);
    if (earlier.unkept) keep();
  } else if (theirs) {
    reenter({ id, run: catalogue.run, finished: true, present: completed(theirs.deck), past: [], future: [], revision: theirs.revision, reading: theirs.reading ?? [] });
  } else return false;
  return true;
}

/** @returns {Promise<boolean>} false if another window has deleted the deck */
export async function catchUp() {
  await storing;
  const mine = session, { revision } = mine;
  if (!revision) return true;
  /** @type {KeptDeck | null} */
  const theirs = await get(`api/decks/${mine.id}`);
  if (mine !== session || mine.revision !== revision) return true;
  if (adopt(mine, theirs)) changed.emit();
  return Boolean(theirs || mine.unkept);
}

/** @param {Deck} deck gives what its symbols are, however they are named and framed */
const meaningOf = ({ values, symbols }) => JSON.stringify([values.symbols, symbols.map(({ faces }) => faces.map(({ file, icon, word, drawn }) => file ?? icon ?? word ?? drawn))]);

/**
 * change makes one step of the history.
 * @param {(draft: Deck) => unknown} edit changes a copy of the deck
 * @param {string} [gesture] joins the step to the one before, if that had the same
 */
export function change(edit, gesture) {
  const draft = structuredClone(session.present);
  edit(draft);
  // What was chosen for these symbols, such as the filling, need not suit others.
  if (meaningOf(draft) !== meaningOf(session.present)) draft.chosen = undefined;
  const next = completed(draft);
  if (JSON.stringify(next) !== JSON.stringify(session.present)) {
    if (!gesture || session.past.at(-1)?.gesture !== gesture) session.past = [...session.past.slice(1 - mostSteps), { deck: session.present, gesture }];
    [session.present, session.future] = [next, []];
    keep();
  }
  changed.emit();
}

/**
 * @param {Step[]} from
 * @param {Step[]} to
 */
function travel(from, to) {
  const step = from.pop();
  if (!step) return;
  to.push({ deck: session.present });
  session.present = step.deck;
  keep();
  changed.emit();
}

export const undo = () => travel(session.past, session.future);
export const redo = () => travel(session.future, session.past);

/**
 * restart goes on with a store that has none of the earlier uploads, to which no step can therefore return.
 * @param {Deck} deck
 * @param {DeckSymbol[]} lost
 */
export function restart(deck, lost) {
  Object.assign(session, { run: catalogue.run, present: deck, past: [], future: [], lost });
  keep();
  changed.emit();
}

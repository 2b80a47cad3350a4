// The deck of this window, with one history of every change to it.
import { get, put } from "./api.js";

/**
 * @typedef {object} Face As spec.Face in Go. One of file, icon and word is set.
 * @property {string} [file]
 * @property {string} [icon]
 * @property {string} [word]
 * @property {string} [frame]
 * @property {number} [turn]
 * @property {string} [crop]
 * @property {string} [caption]
 * @property {string} [colour]
 *
 * @typedef {{ key?: string, name?: string, faces: Face[] }} DeckSymbol The key stays the same through changes.
 * @typedef {Record<string, string[]>} Values
 * @typedef {{ values: Values, symbols: DeckSymbol[] }} Deck
 * @typedef {{ label: string, deck: Deck, gesture?: string }} Step A change, and the deck on its other side.
 * @typedef {{ id: string, run: string, present: Deck, past: Step[], future: Step[], lost?: DeckSymbol[] }} Session
 *   The lost symbols wait for their files to be added again.
 * @typedef {{ id: string, changed: string, deck: Deck }} KeptDeck
 *
 * @typedef {object} Option As press.Option in Go.
 * @property {string} Name
 * @property {string} Label
 * @property {string} Group
 * @property {string[] | null} Choices
 * @property {Record<string, string> | null} Labels
 *
 * @typedef {{ names: Record<string, string>, synonyms: string[] | null }} Icon
 */

/** @type {{ run: string, fresh: Values, options: Option[], icons: Icon[] }} */
export const catalogue = await get("api/start");

const mostSteps = 200;

/** @returns {string} a name that nothing else has */
export const newID = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), n => n.toString(36)).join("");

/**
 * @param {Partial<Deck>} deck
 * @returns {Deck} the deck with all its parts, and a key on each symbol
 */
const completed = ({ values, symbols }) => ({ values: values ?? {}, symbols: (symbols ?? []).map(symbol => ({ ...symbol, key: symbol.key ?? newID() })) });

/** @returns {Deck} */
export const freshDeck = () => completed({ values: structuredClone(catalogue.fresh) });

/** @returns {Promise<KeptDeck[]>} the decks of all windows, the latest first */
export const keptDecks = () => get("api/decks");

/** @returns {Promise<Session>} that of this tab before a reload, or else a new one on the latest deck */
async function resume() {
  /** @type {Session | null} */
  const earlier = JSON.parse(sessionStorage.getItem("session") ?? "null");
  if (earlier) {
    // A duplicated tab brings the session along, and must not write over the deck of its original.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return arrival?.type === "reload" ? earlier : { ...earlier, id: newID() };
  }
  const [latest] = await keptDecks();
  return { id: newID(), run: catalogue.run, present: latest ? completed(latest.deck) : freshDeck(), past: [], future: [] };
}

export const session = await resume();

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = listener => void listeners.push(listener);

/** announce has every part of the page catch up with the deck. */
export function announce() {
  for (const listener of listeners) listener();
}

let keeping = Promise.resolve();

function keep() {
  for (;;) {
    try {
      sessionStorage.setItem("session", JSON.stringify(session));
      break;
    } catch {
      // The tab's storage is full, and the oldest steps are missed least.
      if (session.past.splice(0, Math.ceil(session.past.length / 2)).length === 0) break;
    }
  }
  const text = JSON.stringify(session.present);
  // In order, so that an older deck never overtakes a newer one. The watch on the program reports a failure.
  keeping = keeping.then(() => put(`api/decks/${session.id}`, text)).then(() => {}, () => {});
  announce();
}

/**
 * change makes one step of the history.
 * @param {string} label what Undo would take back, such as "removing dog"
 * @param {(draft: Deck) => Partial<Deck> | void} edit changes a copy of the deck, or returns another
 * @param {string} [gesture] joins the step to the one before, if that had the same
 */
export function change(label, edit, gesture) {
  const draft = structuredClone(session.present);
  const next = completed(edit(draft) ?? draft);
  if (JSON.stringify(next) === JSON.stringify(session.present)) return announce();
  if (!gesture || session.past.at(-1)?.gesture !== gesture) {
    session.past = [...session.past.slice(1 - mostSteps), { label, deck: session.present, gesture }];
  }
  [session.present, session.future] = [next, []];
  keep();
}

/**
 * @param {string} label
 * @param {Partial<Deck>} deck takes the place of the present one, as a step of the history
 */
export function replaceDeck(label, deck) {
  session.lost = [];
  change(label, () => deck);
}

/**
 * @param {Step[]} from
 * @param {Step[]} to
 */
function travel(from, to) {
  const step = from.pop();
  if (!step) return;
  to.push({ label: step.label, deck: session.present });
  session.present = step.deck;
  keep();
}

export const undo = () => travel(session.past, session.future);
export const redo = () => travel(session.future, session.past);

/**
 * restart goes on with a store that has none of the earlier uploads, to which no step can therefore return.
 * @param {string} run
 * @param {Deck} deck
 * @param {DeckSymbol[]} [lost]
 */
export function restart(run, deck, lost) {
  Object.assign(session, { run, present: deck, past: [], future: [], lost });
  keep();
}

// Undo, redo, and beginning with another deck.
import { additions } from "./adding.js";
import { get, remove } from "./api.js";
import { ask } from "./ask.js";
import { count } from "./dom.js";
import { button, input } from "./elements.js";
import { freshDeck, keptDecks, onChange, redo, replaceDeck, restart, session, undo } from "./history.js";
import { inBrowser } from "./transport.js";

/** @import { Deck, KeptDeck } from "./history.js" */

/** commitTyping makes a step of what is still being typed. */
const commitTyping = () => document.activeElement?.matches("main input[type=text]") && document.activeElement.dispatchEvent(new Event("change"));
addEventListener("pagehide", commitTyping);

button("undo").onclick = undo;
button("redo").onclick = redo;
addEventListener("keydown", event => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || key !== "z" && key !== "y") return;
  // In a dialog, text is not part of the deck yet, and has the browser's own undo.
  if (document.querySelector("dialog[open]:not(#frame-dialog, #icons-dialog)") || document.activeElement?.matches("dialog input:is([type=text], [type=search])")) return;
  event.preventDefault();
  commitTyping();
  (key === "y" || event.shiftKey ? redo : undo)();
});

onChange(() => {
  for (const [verb, steps] of /** @type {const} */ ([["Undo", session.past], ["Redo", session.future]])) {
    const control = button(verb.toLowerCase());
    control.disabled = steps.length === 0;
    control.title = control.ariaLabel = `${verb} ${steps.at(-1)?.label ?? ""}`.trim();
  }
});

button("new").onclick = async () => {
  const where = inBrowser ? "this browser" : "the studio";
  const answer = await ask("Begin a new deck?", ["New deck (Undo brings this one back)", `Erase the decks and pictures of all windows from ${where}, for good`]);
  await additions();
  if (answer === 0) replaceDeck("beginning a new deck", freshDeck());
  if (answer !== 1) return;
  await remove("api/store");
  restart(await get("api/run"), freshDeck());
};

/** @param {KeptDeck} kept */
function describe({ deck, changed }) {
  const name = (deck.values?.title ?? deck.values?.design)?.at(-1)?.split("/").at(-1) ?? "dobble";
  return `${name}, with ${count(deck.symbols?.length ?? 0, "symbol")} of yours (${new Date(changed).toLocaleString()})`;
}

/** @type {KeptDeck[]} */
let others = [];

/** @param {Deck} deck */
const content = ({ values, symbols }) => JSON.stringify([Object.entries(values ?? {}).sort(), (symbols ?? []).map(({ faces }) => faces)]);

/** findOthers looks for the decks of other windows ahead of a click, after which a browser soon refuses to show its file chooser. */
async function findOthers() {
  others = await keptDecks().catch(() => []);
}
addEventListener("focus", findOthers);
findOthers();

button("open").onclick = async () => {
  const offered = others.filter(({ id, deck }) => id !== session.id && content(deck) !== content(session.present));
  const answer = offered.length === 0 ? 0 : await ask("Open a saved deck, or one from another window?", ["A saved file…", ...offered.map(describe)]);
  if (answer === 0) input("open-file").click();
  await additions();
  if (answer > 0) replaceDeck("opening another window’s deck", offered[answer - 1].deck);
};

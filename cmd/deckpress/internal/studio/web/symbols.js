// The user's symbols, as tiles to rename, edit and remove, and their counter.
import { byId, count, element } from "./dom.js";
import { editSymbol } from "./editor.js";
import { frameFrom } from "./framer.js";
import { change } from "./history.js";
import { lazyPictures } from "./lazy.js";
import { faceName, symbolName } from "./names.js";
import { faceURL, set, symbols } from "./project.js";

const list = byId("symbols");
const tiles = new Map(); // by key, so that a change neither reloads pictures nor moves the focus
const showInSight = lazyPictures(null);

function remove(key) {
  const index = symbols().findIndex(symbol => symbol.key === key);
  change(`removing ${symbolName(symbols()[index])}`, deck => void deck.symbols.splice(index, 1));
  (list.children[index]?.querySelector(".remove") ?? byId("undo")).focus({ preventScroll: true });
}

// rename also changes a word that was the symbol's name, so that a typing mistake can be mended.
function rename(key, name) {
  const old = symbols().find(symbol => symbol.key === key);
  if (!old || name === (old.name ?? "")) return;
  change(`renaming ${symbolName(old)}`, deck => {
    const symbol = deck.symbols.find(symbol => symbol.key === key);
    if (name && symbol.faces[0].word === symbolName(symbol)) symbol.faces[0].word = name;
    symbol.name = name;
  });
}

function newTile(key) {
  const faces = element("div", { className: "faces" });
  const name = element("input", { type: "text", maxLength: 200, title: "Rename", onchange: () => rename(key, name.value.trim()) });
  const edit = element("button", { type: "button", className: "edit", onclick: () => editSymbol(key) }, "Edit");
  // The second click of a double click would hit the tile that has moved up.
  const button = element("button", { type: "button", className: "remove", onclick: ({ detail }) => detail > 1 || remove(key) }, "×");
  const unused = element("span", { className: "unused", hidden: true });
  let shownName;
  return {
    node: element("li", {}, faces, name, unused, edit, button),
    unused,
    showFaces(symbol) {
      for (const spare of [...faces.children].slice(symbol.faces.length)) spare.remove();
      symbol.faces.forEach((face, i) => {
        if (!faces.children[i]) faces.append(element("button", { type: "button" }, element("img", { alt: "" })));
        faces.children[i].ariaLabel = `${face.file ? "Frame" : "Change"} ${faceName(face)}`;
        faces.children[i].onclick = () => face.file ? frameFrom(key, i) : editSymbol(key);
        showInSight(faces.children[i].firstChild, faceURL(face, symbol.name));
      });
    },
    show(symbol) {
      if (shownName !== (symbol.name ?? "")) name.value = shownName = symbol.name ?? "";
      name.placeholder = faceName(symbol.faces[0]);
      name.ariaLabel = `Name of ${symbolName(symbol)}`;
      edit.ariaLabel = `Edit ${symbolName(symbol)}`;
      button.ariaLabel = `Remove ${symbolName(symbol)}`;
      if (!faces.firstChild) this.showFaces(symbol);
    },
  };
}

export function showSymbols() {
  const nodes = symbols().map(symbol => {
    if (!tiles.has(symbol.key)) tiles.set(symbol.key, newTile(symbol.key));
    tiles.get(symbol.key).show(symbol);
    return tiles.get(symbol.key).node;
  });
  const wanted = new Set(nodes);
  for (const [key, { node }] of tiles) {
    if (wanted.has(node)) continue;
    tiles.delete(key);
    node.remove();
  }
  nodes.forEach((node, i) => list.children[i] === node || list.insertBefore(node, list.children[i] ?? null));
  byId("remove-all").hidden = nodes.length < 2;
  byId("frame-all").hidden = !symbols().some(({ faces }) => faces.some(face => face.file));
}

// showFaces follows a change of crop or font. It comes after the preview, which has then read the pictures.
export function showFaces() {
  for (const symbol of symbols()) tiles.get(symbol.key).showFaces(symbol);
}

// showSupply tells, from a preview of the present project, what fills the deck.
export function showSupply({ layout, own, icons, numbers, leftOut, filling, advice, exact }) {
  symbols().forEach(({ key }, i) => Object.assign(tiles.get(key).unused, { hidden: !leftOut[i], textContent: `left out: ${leftOut[i]}` }));
  const unused = Object.keys(leftOut).length;
  const all = own + icons + numbers;
  const rest = [icons && count(icons, "built-in icon"), numbers && count(numbers, "number")].filter(Boolean).join(" and ");
  const [meter, headline, detail] = byId("counter").children;
  meter.hidden = own === 0;
  meter.firstChild.style.width = `${all && 100 * own / all}%`;
  headline.textContent = !all ? "These cards are drawn for you."
    : !own ? `The deck has ${rest}.`
    : !rest ? `All ${all} symbols are yours.`
    : `${own} of ${all} symbols ${own === 1 ? "is" : "are"} yours; the rest: ${rest}.`;
  detail.textContent = [
    !own && (all ? "Add your own to take their place." : "To play with pictures instead, set “Cards show” to Symbols."),
    unused && `${unused} left out.`,
    advice && `${advice}.`,
  ].filter(Boolean).join(" ");
  Object.assign(byId("exact"), { hidden: !exact, onclick: () => set({ cards: "", pages: "", ...exact }) });
  byId("exact").textContent = exact?.cards ? `Make ${exact.cards} cards with exactly these` : "Make the deck that takes exactly these";

  const [summary, fillers] = byId("filling").children;
  byId("filling").hidden = !filling;
  summary.textContent = `See the ${rest || "other symbols"}`;
  if (fillers.dataset.layout === layout) return;
  fillers.dataset.layout = layout;
  fillers.replaceChildren(...(filling ?? []).map(({ index, name }) => {
    const picture = element("img", { alt: name, title: name });
    showInSight(picture, `api/layout/${layout}/symbol/${index}`);
    return element("li", {}, picture);
  }));
}

byId("remove-all").onclick = () => change("removing all symbols", deck => { deck.symbols = []; });
byId("frame-all").onclick = () => frameFrom();

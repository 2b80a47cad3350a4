// The user's symbols, as tiles to rename, crop and remove, and their counter.
import { byId, count, element } from "./dom.js";
import { inPageWords } from "./problems.js";
import { baseName, catalogue, changed, crops, faceURL, iconName, isFile, project } from "./project.js";

const list = byId("symbols");
const tiles = new WeakMap(); // by symbol, so that a change neither reloads pictures nor moves the focus
let removed = []; // [index, symbol] pairs, for undo

function usualName({ faces: [face] }) {
  const icon = catalogue.icons.find(icon => face === `icons:${icon.en}`);
  return icon ? iconName(icon) : face.startsWith("word:") ? face.slice("word:".length) : baseName(face).replace(/\.[^.]*$/, "");
}

function remove(symbols) {
  removed = [...project.symbols.entries()].filter(([, symbol]) => symbols.includes(symbol));
  project.symbols = project.symbols.filter(symbol => !symbols.includes(symbol));
  changed();
  (list.children[removed[0][0]]?.querySelector("button") ?? byId("undo")).focus({ preventScroll: true });
}

// rename also changes a word that was the symbol's name, so that a typing mistake can be mended.
function rename(symbol, name) {
  if (name && symbol.faces[0] === `word:${symbol.name || usualName(symbol)}`) symbol.faces[0] = `word:${name}`;
  symbol.name = name;
  changed();
}

function newTile(symbol) {
  const pictures = symbol.faces.map(() => element("img", { alt: "", loading: "lazy" }));
  const name = element("input", { type: "text", value: symbol.name, maxLength: 200 });
  const crop = element("select", { hidden: !symbol.faces.some(isFile) },
    new Option("Usual crop", ""), ...Object.entries(crops).map(([value, label]) => new Option(label, value)));
  crop.value = symbol.crop;
  name.title = "Rename";
  name.onchange = () => rename(symbol, name.value.trim());
  crop.onchange = () => {
    symbol.crop = crop.value;
    changed();
  };
  const button = element("button", { type: "button", onclick: () => remove([symbol]) }, "×");
  const unused = element("span", { className: "unused", hidden: true }, "left out");
  const showFaces = () => symbol.faces.forEach((face, i) => {
    const url = faceURL(face, symbol.crop);
    if (pictures[i].getAttribute("src") !== url) pictures[i].src = url;
  });
  showFaces();
  return {
    node: element("li", {}, element("div", { className: "faces" }, ...pictures), name, crop, unused, button),
    unused,
    showFaces,
    show() {
      name.placeholder = usualName(symbol);
      const called = symbol.name || name.placeholder;
      name.ariaLabel = `Name of ${called}`;
      crop.ariaLabel = `Crop of ${called}`;
      button.ariaLabel = `Remove ${called}`;
    },
  };
}

export function showSymbols() {
  const nodes = project.symbols.map(symbol => {
    if (!tiles.has(symbol)) tiles.set(symbol, newTile(symbol));
    tiles.get(symbol).show();
    return tiles.get(symbol).node;
  });
  const wanted = new Set(nodes);
  for (const node of [...list.children]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, i) => list.children[i] === node || list.insertBefore(node, list.children[i] ?? null));
  byId("remove-all").hidden = nodes.length < 2;
  byId("undo").hidden = removed.length === 0;
}

// showFaces follows a change of crop or font. It comes after the preview, which has then read the pictures.
export function showFaces() {
  for (const symbol of project.symbols) tiles.get(symbol).showFaces();
}

// showSupply tells, from a preview of the present project, what fills the deck.
export function showSupply({ layout, own, icons, numbers, unused, filling, advice }) {
  project.symbols.forEach((symbol, i) => { tiles.get(symbol).unused.hidden = !unused?.includes(i); });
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
    !own && (all ? "Add your own to take their place." : "Add pictures to play with those instead."),
    unused && `${unused.length} left out.`,
    advice && `${inPageWords(advice)}.`,
  ].filter(Boolean).join(" ");

  const [summary, fillers] = byId("filling").children;
  byId("filling").hidden = !filling;
  summary.textContent = `See the ${rest || "other symbols"}`;
  if (fillers.dataset.layout === layout) return;
  fillers.dataset.layout = layout;
  fillers.replaceChildren(...(filling ?? []).map(({ index, name }) =>
    element("li", {}, element("img", { loading: "lazy", src: `api/layout/${layout}/symbol/${index}`, alt: name, title: name }))));
}

byId("remove-all").onclick = () => remove(project.symbols);
byId("undo").onclick = () => {
  for (const [index, symbol] of removed) project.symbols.splice(index, 0, symbol);
  const [[, first]] = removed;
  removed = [];
  changed();
  tiles.get(first).node.querySelector("input").focus();
};

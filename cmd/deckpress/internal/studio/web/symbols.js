// The user's symbols, as tiles to rename, crop and remove, and their counter.
import { byId, count, element } from "./dom.js";
import { inPageWords } from "./problems.js";
import { catalogue, changed, faceURL, iconName, isFile, project } from "./project.js";
import { crops } from "./settings.js";

const list = byId("symbols");
const tiles = new WeakMap(); // by symbol, so that a change neither reloads pictures nor moves the focus
let removed = []; // [index, symbol] pairs, for undo

function usualName({ faces: [face] }) {
  const icon = catalogue.icons.find(icon => face === `icons:${icon.en}`);
  return icon ? iconName(icon) : face.startsWith("word:") ? face.slice("word:".length) : face.replace(/.*\//, "").replace(/\.[^.]*$/, "");
}

function remove(symbols) {
  removed = [...project.symbols.entries()].filter(([, symbol]) => symbols.includes(symbol));
  project.symbols = project.symbols.filter(symbol => !symbols.includes(symbol));
  changed();
  (list.children[removed[0][0]]?.querySelector("button") ?? byId("undo")).focus({ preventScroll: true });
}

function newTile(symbol) {
  const edit = (property, control) => () => {
    symbol[property] = control.value.trim();
    changed();
  };
  const pictures = symbol.faces.map(() => element("img", { alt: "", loading: "lazy" }));
  const name = element("input", { type: "text", value: symbol.name, maxLength: 200 });
  const crop = element("select", { hidden: !symbol.faces.some(isFile) },
    new Option("Usual crop", ""), ...Object.entries(crops).map(([value, label]) => new Option(label, value)));
  crop.value = symbol.crop;
  name.onchange = edit("name", name);
  crop.onchange = edit("crop", crop);
  const button = element("button", { type: "button", onclick: () => remove([symbol]) }, "×");
  const unused = element("span", { className: "unused", hidden: true }, "left out");
  return {
    node: element("li", {}, element("div", { className: "faces" }, ...pictures), name, crop, unused, button),
    unused,
    show() {
      name.placeholder = usualName(symbol);
      const called = symbol.name || name.placeholder;
      name.ariaLabel = `Name of ${called}`;
      crop.ariaLabel = `Crop of ${called}`;
      button.ariaLabel = `Remove ${called}`;
      symbol.faces.forEach((face, i) => {
        const url = faceURL(face, symbol.crop);
        if (pictures[i].getAttribute("src") !== url) pictures[i].src = url;
      });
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

// showSupply tells, from a preview of the present project, what fills the deck.
export function showSupply({ own, icons, numbers, unused, advice }) {
  project.symbols.forEach((symbol, i) => { tiles.get(symbol).unused.hidden = !unused?.includes(i); });
  const all = own + icons + numbers;
  const parts = [own && `${own} of your own`, icons && count(icons, "built-in icon"), numbers && count(numbers, "number")].filter(Boolean);
  byId("counter").querySelector("i").style.width = `${all && 100 * own / all}%`;
  byId("counter").querySelector("p").textContent = [
    all ? `The deck takes ${all} symbols: ${new Intl.ListFormat("en-GB").format(parts)}.` : "These cards are drawn. Add pictures to play with those instead.",
    unused && `${unused.length} left out.`,
    advice && `${inPageWords(advice)}.`,
  ].filter(Boolean).join(" ");
}

byId("remove-all").onclick = () => remove(project.symbols);
byId("undo").onclick = () => {
  for (const [index, symbol] of removed) project.symbols.splice(index, 0, symbol);
  const [[, first]] = removed;
  removed = [];
  changed();
  tiles.get(first).node.querySelector("input").focus();
};

// Where on the page each of the program's options stands, and when it matters. Their words and values come from the program.
import { byId, count, element } from "./dom.js";
import { checkboxes, colour, control, file, menu, radios, when } from "./fields.js";
import { chooseGame } from "./game.js";
import { change } from "./history.js";
import { turnToSheets } from "./preview.js";
import { catalogue, design, isGraph, set, stated, symbols, value } from "./project.js";

const isTable = () => !catalogue.sizes[design()];
const hasSymbols = () => value("faces") !== "drawn";
const hasFace = kind => () => hasSymbols() && symbols().some(({ faces }) => faces.some(face => face[kind]));
const hasBack = () => value("back") !== "none";

// An option that is not in sight stands in the fold of its group.
const inSight = {
  "#graph-fields": ["faces", "add-on"],
  "#symbol-fields": ["fill", "photo", "rim", "captions", "match"],
  "#look-fields": ["shape", "size", "paper", "back", "title", "duplex", "lang", "ink", "extras", "preset"],
};
const folds = {
  "Deck": "#more-deck", "Symbols": "#more-symbols", "Pictures and words": "#more-symbols", "Cards": "#more-cards",
  "Backs and extras": "#more-finish", "Language": "#more-finish",
};
const lastFold = "#more-sheets";

// The download buttons and the grid of a list stand for these.
const elsewhere = ["output", "cut-file", "columns", "header"];

// A control that does not matter is hidden, unless it is set.
const matters = {
  "faces": isGraph,
  "add-on": () => design() === "hoffman-singleton",
  "rule": isTable,
  "symbols": hasSymbols,
  "mix": hasSymbols,
  "fill": () => hasSymbols() && symbols().length > 0,
  "photo": hasFace("file"),
  "rim": hasFace("file"),
  "captions": hasFace("file"),
  "match": () => hasSymbols() && symbols().some(({ faces }) => faces.length > 1),
  "duplex": hasBack,
  "back-offset": hasBack,
};

// A sheet of drawings is split by itself, when it is framed. A photo with a shape of its own does not follow the others.
function photoField(option) {
  const field = menu({ ...option, Choices: option.Choices.filter(crop => crop !== "split") });
  const shaped = all => all.flatMap(({ faces }) => faces).filter(({ crop }) => crop && crop !== "cutout" && crop !== value("photo"));
  const onclick = () => change("cutting all photos alike", deck => shaped(deck.symbols).forEach(face => delete face.crop));
  const reset = element("button", { type: "button", className: "quiet hint", onclick });
  field.node.lastChild.before(reset);
  return {
    node: field.node,
    show() {
      field.show();
      reset.hidden = !stated("photo") || shaped(symbols()).length === 0;
      reset.textContent = `Also the ${count(shaped(symbols()).length, "photo")} with another shape`;
    },
  };
}

const special = {
  photo: photoField,
  preset: option => menu(option, preset => set({ preset, ...Object.fromEntries((catalogue.presets[preset] ?? []).map(name => [name, ""])) })),
  design: option => file({ ...option, Label: "Your own table of cards" }, () => isTable() ? design() : "", chooseGame),
  faces: option => radios(option, faces => set(faces === "drawn" ? { faces, symbols: "" } : { faces })),
  // Only a rectangle has two sides.
  shape: option => radios(option, shape => set(shape !== "rect" && /[x×]/i.test(stated("size")) ? { shape, size: "" } : { shape })),
  symbols: option => checkboxes({ ...option, Label: "Built-in symbols", Labels: { numbers: "Numbers in place of icons" } }, set => set !== "icons"),
  extras: option => checkboxes(option, extra => extra !== "booklet" || isGraph()),
  background: option => colour(option, "#ffffff"),
};

const fields = [];

function place(option, where) {
  const { Name, Group } = option;
  const field = when(() => stated(Name) || (matters[Name]?.() ?? true), (special[Name] ?? control)(option));
  // What shows only on the sheets turns to them, so that changing it is seen to do something.
  if (["Output", "Sheets", "Backs and extras"].includes(Group) && Name !== "ink") {
    field.node.addEventListener("input", () => turnToSheets(Name === "extras" ? "last" : ""));
  }
  document.querySelector(where).append(field.node);
  fields.push(field);
}

const unplaced = new Map(catalogue.options.filter(({ Name }) => !elsewhere.includes(Name)).map(option => [option.Name, option]));
for (const [where, names] of Object.entries(inSight)) {
  for (const name of names.filter(name => unplaced.has(name))) {
    place(unplaced.get(name), where);
    unplaced.delete(name);
  }
}
for (const option of unplaced.values()) place(option, `${folds[option.Group] ?? lastFold} .fields`);

export function showSettings() {
  for (const field of fields) field.show();
  document.body.style.setProperty("--card", byId("field-background").value);
}

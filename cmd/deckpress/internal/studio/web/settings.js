// Which settings the page offers, where, and in what words.
import { byId } from "./dom.js";
import { checkboxes, colour, colourInput, file, filePicker, menu, radios, text, when } from "./fields.js";
import { catalogue, design, isGraph, project, set, value } from "./project.js";

export const crops = { auto: "Automatic", circle: "Circle", rounded: "Rounded", whole: "Whole" };

const hasOwn = () => project.symbols.length > 0;
const isTable = () => !catalogue.sizes[design()];
const hasBack = () => backKind() !== "none";

function backKind() {
  const back = value("back") || "none";
  if (back === "none" || back === "pattern") return back;
  return back.includes("/") ? "picture" : "colour";
}

function backField() {
  const colourPicker = colourInput("back", "Colour of the backs", "#27408b");
  const picturePicker = filePicker("back", "Choose a picture…", () => backKind() === "picture" ? value("back") : "");
  let awaitsPicture = false;
  const kind = () => awaitsPicture && backKind() === "none" ? "picture" : backKind();
  const field = radios("back", "Backs", { none: "None", pattern: "Pattern", colour: "Colour", picture: "Picture" }, kind, picked => {
    awaitsPicture = picked === "picture";
    set({ back: { pattern: "pattern", colour: colourPicker.node.value }[picked] ?? "" });
  });
  field.node.querySelector(".choices").append(colourPicker.node);
  field.node.lastChild.before(picturePicker.node);
  const parts = [field, when(() => kind() === "colour", colourPicker), when(() => kind() === "picture", picturePicker)];
  return { node: field.node, show: () => parts.forEach(part => part.show()) };
}

function shapeField() {
  const oblong = () => /[x×]/i.test(value("size"));
  const current = () => value("shape") || (oblong() ? "rect" : isGraph() ? "square" : "round");
  return radios("shape", "Shape", { round: "Round", square: "Square", hex: "Hexagon", rect: "Rectangle" }, current,
    shape => set(oblong() ? { shape, size: "" } : { shape }));
}

const languageNames = new Intl.DisplayNames("en", { type: "language" });
const languages = catalogue.options.find(option => option.name === "lang").choices;

const sections = {
  "graph-fields": [
    when(() => isGraph() && !hasOwn(), radios("faces", "The cards show", { drawn: "Digits and diagrams", icons: "Pictures" },
      () => value("faces") || "drawn", faces => set({ faces: faces === "icons" ? faces : "" }))),
    when(() => design() === "hoffman-singleton", checkboxes("add-on", "Add-on", { true: "The other 15 fanos" })),
  ],
  "symbol-fields": [
    when(() => hasOwn() || value("fill"), menu("fill", "Fill the rest with", { icons: "Built-in icons", numbers: "Numbers", none: "Nothing" })),
    when(hasOwn, menu("photo", "Crop photos", crops)),
  ],
  "look-fields": [
    shapeField(),
    text("size", "Card size", "automatic", "such as 85mm or 3.5in"),
    menu("paper", "Paper", {
      a4: "A4", letter: "US Letter", a3: "A3", legal: "US Legal", a5: "A5", tabloid: "Tabloid",
      card: "A card per page (print shop)", tabletop: "Tabletop Simulator",
    }),
    backField(),
    text("title", "Title", "the game’s name"),
    when(() => hasBack() || value("duplex"), menu("duplex", "Two-sided printing", {
      long: "Flip on long edge", short: "Flip on short edge", manual: "Turn by hand", fold: "Fold and glue",
    })),
    checkboxes("extras", "Extras", { rules: "Rules", legend: "Legend", box: "Box", answers: "Answers", booklet: "Booklet" },
      extra => extra !== "booklet" || isGraph()),
  ],
  "more-fields": [
    text("cards", "Number of cards", "all"),
    text("per-card", "Symbols per card", "automatic"),
    text("gap", "Gap between symbols", "1.5mm"),
    text("margin", "Margin inside the cut", "3mm"),
    text("size-ratio", "Largest to smallest symbol", "2"),
    text("min-symbol", "Shortest symbol", "no limit"),
    text("rotate", "Greatest turn, in degrees", "180", "0 keeps symbols upright"),
    menu("effort", "Search for a dense layout", { normal: "Normal", draft: "Quick", best: "Longest" }),
    text("seed", "Shuffle number", "1"),
    text("corner-radius", "Corner radius", "3mm"),
    colour("background", "Card colour", "#ffffff"),
    menu("lang", "Language of icon names", Object.fromEntries(languages.map(code => [code, languageNames.of(code)]))),
    checkboxes("symbols", "Built-in symbols", { numbers: "Numbers in place of icons" }),
    menu("cut-lines", "Cut lines", { outline: "Outlines", marks: "Crop marks", both: "Both", none: "None" },
      () => ["card", "tabletop"].includes(value("paper")) ? "none" : "outline"),
    text("spacing", "Space between cards", "2mm"),
    text("page-margin", "Unprintable border", "6.35mm"),
    text("bleed", "Bleed", "0mm"),
    text("back-offset", "Shift the backs (x,y)", "0,0"),
    text("card-thickness", "Thickness of a card", "0.35mm"),
    text("pages", "Download only sheets", "all", "such as 3 or 1,4-6"),
    text("dpi", "Dots per inch", "300"),
    file("font", "Font for words", "Choose a font…"),
    file("design", "Your own table of cards", "Choose a table…", () => isTable() ? design() : ""),
    when(isTable, text("rule", "Rule of the table", "inferred", "such as 3:1")),
  ],
};

for (const [id, fields] of Object.entries(sections)) byId(id).append(...fields.map(field => field.node));

export function showSettings() {
  for (const field of Object.values(sections).flat()) field.show();
}

// Which settings the page offers, where, and in what words.
import { byId } from "./dom.js";
import { checkboxes, colour, colourInput, file, filePicker, menu, radios, text, textInput, when } from "./fields.js";
import { turnToSheets } from "./preview.js";
import { catalogue, crops, design, isFile, isGraph, project, set, value } from "./project.js";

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
    set({ back: { pattern: "pattern", colour: colourPicker.node.value }[picked] ?? "", ...picked === "none" && { duplex: "" } });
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

function paperField() {
  const named = {
    a4: "A4", letter: "US Letter", a3: "A3", legal: "US Legal", a5: "A5", tabloid: "Tabloid",
    card: "A card per page (print shop)", tabletop: "Tabletop Simulator",
  };
  const other = "210x297mm"; // to start from
  const field = menu("paper", "Paper", { ...named, [other]: "Another size" });
  const select = field.node.querySelector("select");
  const sides = textInput("paper", other);
  sides.node.ariaLabel = "Width and height of the paper";
  select.after(sides.node);
  return {
    node: field.node,
    show() {
      const paper = value("paper") || "a4";
      sides.node.hidden = paper in named && document.activeElement !== sides.node;
      select.value = sides.node.hidden ? paper : other;
      sides.show();
    },
  };
}

// onSheets is for a setting that shows only on the sheets, so that changing it is seen to do something.
function onSheets(field, where) {
  field.node.addEventListener("input", () => turnToSheets(where));
  return field;
}

const languageNames = new Intl.DisplayNames("en", { type: "language" });

const sections = {
  "#graph-fields": [
    when(() => isGraph() && (!hasOwn() || value("faces") === "drawn"),
      radios("faces", "The cards show", { drawn: "Digits and diagrams", icons: "Pictures" },
        () => value("faces") || "drawn", faces => set({ faces: faces === "icons" ? faces : "" }))),
    when(() => design() === "hoffman-singleton", checkboxes("add-on", "Add-on", { true: "The other 15 fanos" })),
  ],
  "#more-deck .fields": [
    text("cards", "Number of cards", "all"),
    text("per-card", "Symbols per card", "automatic"),
    file("design", "Your own table of cards", "Choose a table…", () => isTable() ? design() : ""),
    when(() => isTable() || value("rule"), text("rule", "Rule of the table", "inferred", "such as 3:1")),
  ],
  "#symbol-fields": [
    when(() => hasOwn() || value("fill"), menu("fill", "Fill the rest with", { icons: "Built-in icons", numbers: "Numbers", none: "Nothing" })),
    when(() => project.symbols.some(symbol => symbol.faces.some(isFile)), menu("photo", "Usual crop of photos", crops)),
  ],
  "#more-symbols .fields": [
    checkboxes("symbols", "Built-in symbols", { numbers: "Numbers in place of icons" }),
    menu("lang", "Language of icon names", Object.fromEntries(catalogue.languages.map(code => [code, languageNames.of(code)]))),
    file("font", "Font for words", "Choose a font…"),
  ],
  "#look-fields": [
    shapeField(),
    text("size", "Card size", "automatic", "such as 85mm, 3.5in or 63x88mm"),
    onSheets(paperField()),
    onSheets(backField()),
    text("title", "Title", "the game’s name"),
    when(() => hasBack() || value("duplex"), onSheets(menu("duplex", "Two-sided printing", {
      long: "Flip on long edge", short: "Flip on short edge", manual: "Turn by hand", fold: "Fold and glue",
    }))),
    onSheets(checkboxes("extras", "Extras", { rules: "Rules", legend: "Legend", box: "Box", answers: "Answers", booklet: "Booklet" },
      extra => extra !== "booklet" || isGraph()), "last"),
  ],
  "#more-cards .fields": [
    text("gap", "Gap between symbols", "1.5mm"),
    text("margin", "Margin inside the cut", "3mm"),
    text("size-ratio", "Largest to smallest symbol", "2"),
    text("min-symbol", "Shortest symbol", "no limit"),
    text("rotate", "Greatest turn, in degrees", "180", "0 keeps symbols upright"),
    menu("effort", "Search for a dense layout", { normal: "Normal", draft: "Quick", best: "Longest" }),
    text("seed", "Shuffle number", "1"),
    text("corner-radius", "Corner radius", "3mm"),
    colour("background", "Card colour", "#ffffff"),
  ],
  "#more-sheets .fields": [
    menu("cut-lines", "Cut lines", { outline: "Outlines", marks: "Crop marks", both: "Both", none: "None" },
      () => ["card", "tabletop"].includes(value("paper")) ? "none" : "outline"),
    text("spacing", "Space between cards", "2mm"),
    text("page-margin", "Unprintable border", "6.35mm"),
    text("bleed", "Bleed", "0mm"),
    text("back-offset", "Shift the backs (x,y)", "0,0"),
    text("card-thickness", "Thickness of a card", "0.35mm", "sets the depth of the box"),
    text("pages", "Download only sheets", "all", "such as 3 or 1,4-6"),
    text("dpi", "Dots per inch", "300"),
  ].map(field => onSheets(field)),
};

for (const [place, fields] of Object.entries(sections)) document.querySelector(place).append(...fields.map(field => field.node));

export function showSettings() {
  for (const field of Object.values(sections).flat()) field.show();
  byId("controls").style.setProperty("--card", byId("field-background").value);
}

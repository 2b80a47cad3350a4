// Changing any face of a symbol, and typing a new pair.
import { read, send } from "./adding.js";
import { button, dialog, find, input, make, part } from "./elements.js";
import { frameFrom } from "./framer.js";
import { catalogue, change, session } from "./history.js";
import { show } from "./picture.js";
import { faceName, iconName, symbolName } from "./names.js";
import { addSymbols, faceURL } from "./project.js";

/** @import { DeckSymbol, Face } from "./history.js" */

const modal = dialog("edit-dialog");
const usualInk = "#2b2140";

/** @type {DeckSymbol} without a key while it is new */
let draft = { faces: [] };
/** @type {DeckSymbol | undefined} a new symbol that was left unfinished, and comes back with the dialog */
let begun;

/**
 * @param {Face} face
 * @param {"word" | "caption"} field
 * @param {string} label
 */
function textField(face, field, label) {
  const box = make("input", { type: "text", value: face[field] ?? "", placeholder: label, ariaLabel: label, maxLength: 200 });
  box.oninput = () => { face[field] = box.value; };
  // From one word, both keys go straight on to the next that is still to be typed.
  box.onkeydown = event => {
    const boxes = [...part("edit-faces").querySelectorAll("input")].filter(other => other.type === "text");
    const next = boxes.slice(boxes.indexOf(box) + 1).find(other => other.placeholder !== "Caption" && !other.value);
    if (!next || event.shiftKey || event.key !== "Tab" && event.key !== "Enter") return;
    event.preventDefault();
    next.focus();
  };
  return box;
}

/**
 * @param {Face} face
 * @param {number} index
 * @returns {HTMLElement[]}
 */
function controlsOf(face, index) {
  if (face.word !== undefined) {
    const colour = make("input", { type: "color", value: face.colour ?? usualInk, ariaLabel: `Colour of word ${index + 1}` });
    const own = make("input", { type: "checkbox", checked: Boolean(face.colour) });
    own.onchange = () => { face.colour = own.checked ? colour.value : undefined; };
    colour.oninput = () => { [own.checked, face.colour] = [true, colour.value]; };
    return [textField(face, "word", `Word ${index + 1}`), make("label", { className: "check" }, own, "Own colour"), colour];
  }
  const picture = make("img", { alt: faceName(face) });
  show(picture, faceURL(face));
  if (face.file) {
    const onclick = async () => await save() && frameFrom(draft.key ?? session.present.symbols.findLast(({ faces }) => faces[index]?.file === face.file)?.key, index);
    return [picture, textField(face, "caption", "Caption"), make("button", { type: "button", onclick }, "Frame…")];
  }
  const icons = catalogue.icons.map(icon => new Option(iconName(icon), icon.names.en, false, icon.names.en === face.icon));
  const menu = make("select", { ariaLabel: `Icon ${index + 1}` }, ...icons.sort((a, b) => a.text.localeCompare(b.text)));
  menu.onchange = () => {
    face.icon = menu.value;
    show(picture, faceURL(face));
  };
  return [picture, menu];
}

/** @param {number} focused the index of the face to type in */
function showFaces(focused) {
  const rows = draft.faces.map((face, index) => make("li", { className: "row" }, ...controlsOf(face, index), make("button", {
    type: "button",
    ariaLabel: `Remove face ${index + 1}`,
    disabled: draft.faces.length === 1,
    onclick() {
      draft.faces.splice(index, 1);
      showFaces(0);
    },
  }, "×")));
  part("edit-faces").replaceChildren(...rows);
  /** @type {HTMLElement | null | undefined} */ (rows.at(focused)?.querySelector("input, select"))?.focus();
}

/** @param {string} [key] of the symbol to change; without one, a new pair is typed */
export function editSymbol(key) {
  draft = structuredClone(session.present.symbols.find(symbol => symbol.key === key)) ?? (begun ??= { faces: [{ word: "" }, { word: "" }] });
  // A name that only repeats the word must not outlive a change of that word.
  input("edit-name").value = draft.name === faceName(draft.faces[0]) ? "" : draft.name ?? "";
  part("edit-heading").textContent = key ? `Change “${symbolName(draft)}”` : "Add a pair";
  button("edit-save").textContent = key ? "Done" : "Add, and type the next";
  part("problem-edit").textContent = "";
  if (!modal.open) modal.showModal();
  showFaces(0);
}

/** @returns {Promise<boolean>} whether the symbol can be printed, and so is in the deck now; otherwise it stays in the dialog */
async function save() {
  const symbol = { ...draft, name: input("edit-name").value.trim(), faces: draft.faces.filter(({ word }) => word === undefined || word.trim()) };
  const { faults } = symbol.faces.length ? await read({}, [symbol]) : { faults: ["Type a word, or add a picture."] };
  part("problem-edit").textContent = faults.join("\n");
  if (faults.length) return false;
  if (!symbol.key) {
    begun = undefined;
    addSymbols([symbol]);
  } else change(`changing ${symbolName(symbol)}`, deck => { deck.symbols = deck.symbols.map(old => old.key === symbol.key ? symbol : old); });
  modal.close();
  return true;
}

/** @param {Face} face takes the place of an empty word, if there is one */
function addFace(face) {
  const empty = face.word === undefined ? draft.faces.findLastIndex(({ word }) => word === "") : -1;
  draft.faces[empty < 0 ? draft.faces.length : empty] = face;
  showFaces(empty);
}

find("edit-form", HTMLFormElement).onsubmit = async event => {
  event.preventDefault();
  if (button("edit-save").ariaDisabled) return;
  button("edit-save").ariaDisabled = "true";
  const saved = await save();
  button("edit-save").ariaDisabled = null;
  if (saved && !draft.key) editSymbol();
};
button("add-pair").onclick = () => editSymbol();
button("edit-word").onclick = () => addFace({ word: "" });
button("edit-icon").onclick = () => addFace({ icon: catalogue.icons[0].names.en });
button("edit-picture").onclick = () => input("edit-file").click();
input("edit-file").onchange = async () => {
  const { paths: [file], faults } = await send(Array.from(input("edit-file").files ?? [], picked => [picked.name, picked]));
  input("edit-file").value = "";
  part("problem-edit").textContent = faults.join("\n");
  if (file) addFace({ file });
};

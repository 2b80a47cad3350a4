// Showing how a list is read, and letting the user put that right, before it is added.
import { read, report, send } from "./adding.js";
import { post } from "./api.js";
import { count } from "./dom.js";
import { button, dialog, find, input, make, part, untilClosed, whenFree } from "./elements.js";
import { session } from "./history.js";
import { baseName } from "./names.js";
import { addSymbols } from "./project.js";

/**
 * @import { Outcome } from "./adding.js"
 * @import { Values } from "./history.js"
 * @typedef {{ rows: string[][], more: number, header: boolean, each: boolean, roles: string[] }} Grid
 */

const typingPause = 250; // milliseconds
const roleLabels = { face: "Print", picture: "Picture’s name", name: "Name in the legend", caption: "Caption", colour: "Colour", crop: "Crop", skip: "Leave out" };

const modal = dialog("words-dialog");
const words = find("words", HTMLTextAreaElement);
const table = find("grid", HTMLTableElement);

/** The list in the dialog. Typed words have no path until they are sent. */
let list = { path: "", values: /** @type {Values} */ ({}), outcome: /** @type {Outcome | undefined} */ (undefined) };
let showing = new AbortController();

/** @returns {Promise<Values>} the values that read the list as it is now */
async function source() {
  if (!list.path) {
    const typed = words.value;
    // One line of "cat, dog, fish" is meant as a list.
    const lines = typed.trim().includes("\n") ? typed : typed.replace(/[,;]\s+/g, "\n");
    const { paths: [path = ""] } = await send([["your words", new Blob([lines])]]);
    if (typed !== words.value) return source();
    list.path = path;
  }
  return { ...list.values, symbols: [list.path] };
}

/** @param {Values} values */
function reread(values) {
  Object.assign(list.values, values);
  refresh();
}

/** @param {Grid} [grid] */
function showGrid(grid) {
  part("reading").hidden = !grid;
  if (!grid) return;
  const { rows, more, header, each, roles } = grid;
  input("grid-header").checked = header;
  input("grid-each").checked = each;
  button("grid-split").hidden = each || roles.length > 1 || !rows.some(([cell]) => /[,;=:]| [-–] /.test(cell));
  const menus = roles.map((role, column) => make("select", {
    ariaLabel: `What column ${column + 1} is`,
    disabled: each,
    onchange: () => reread({ columns: [menus.map(menu => menu.value).join(",")], header: [header ? "yes" : "no"] }),
  }, ...Object.entries(roleLabels).map(([value, label]) => new Option(label, value, false, value === role))));
  const focused = [...table.querySelectorAll("select")].findIndex(menu => menu === document.activeElement);
  table.replaceChildren(make("tr", {}, ...menus.map(menu => make("th", {}, menu))), ...rows.map((cells, row) =>
    make("tr", { className: header && row === 0 ? "heading" : "" }, ...roles.map((role, column) => make("td", { className: role }, cells[column] ?? "")))));
  menus[focused]?.focus();
  part("grid-more").textContent = more ? `and ${count(more, "more row")}` : "";
}

async function refresh() {
  showing.abort();
  const { signal } = showing = new AbortController();
  part("problem-words").textContent = "";
  if (!list.path && !words.value.trim()) return showGrid();
  modal.ariaBusy = "true";
  const values = { lang: session.present.values.lang, ...await source() };
  for await (const { grid, problem } of post("api/grid", JSON.stringify({ values }), signal)) {
    if (grid) showGrid(grid);
    if (problem) part("problem-words").textContent = problem.message;
  }
  if (!signal.aborted) modal.ariaBusy = "false";
}

/**
 * @param {string} path empty for typed words
 * @param {string} heading
 * @param {string} refusal the label of the button that adds nothing
 */
async function offer(path, heading, refusal) {
  await whenFree(modal);
  list = { path, values: {}, outcome: undefined };
  part("words-heading").textContent = heading;
  part("typing").hidden = path !== "";
  button("skip-words").textContent = refusal;
  showGrid();
  refresh();
  await untilClosed(modal);
  return list.outcome;
}

/**
 * @param {string} path of an uploaded list
 * @param {boolean} amongPictures where it may as well be somebody's notes
 * @returns {Promise<Outcome | undefined>} its symbols, unless the user leaves it out
 */
export const readList = (path, amongPictures) =>
  offer(path, amongPictures ? `${baseName(path)} came with the pictures. Is it a list of symbols?` : `Add ${baseName(path)}`, "Leave it out");

/** @param {string} [pasted] goes below what the box holds */
export async function addText(pasted = "") {
  words.value = sessionStorage.words = [sessionStorage.words, pasted].filter(Boolean).join("\n");
  const outcome = await offer("", "Add words", "Cancel");
  if (!outcome) return;
  sessionStorage.words = "";
  addSymbols(outcome.added);
  report(outcome.remarks, []);
}

let timer = 0;
words.oninput = () => {
  sessionStorage.words = words.value;
  list.path = "";
  if (!words.value.trim()) list.values = {};
  clearTimeout(timer);
  timer = setTimeout(refresh, typingPause);
};
input("grid-header").onchange = () => reread({ header: [input("grid-header").checked ? "yes" : "no"] });
input("grid-each").onchange = () => reread({ columns: input("grid-each").checked ? ["each"] : [Array.from(table.querySelectorAll("select"), () => "face").join(",")] });
button("grid-split").onclick = () => reread({ columns: ["face,face"] });
button("add-words").onclick = () => addText();
button("use-words").onclick = async () => {
  clearTimeout(timer);
  button("use-words").disabled = true;
  const outcome = await read(await source());
  button("use-words").disabled = false;
  // Typed words stay in the box until all of them can be added.
  if (outcome.faults.length && (!part("typing").hidden || outcome.added.length === 0)) {
    showing.abort();
    part("problem-words").textContent = outcome.faults.join("\n");
    return;
  }
  if (table.querySelector("td.picture") && !outcome.added.some(({ faces }) => faces.some(face => face.file))) {
    outcome.remarks.push("The names of pictures are printed as words, since no such pictures came with the list. Undo, and add list and pictures together.");
  }
  list.outcome = outcome;
  modal.close();
};

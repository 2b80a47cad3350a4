// Sending files to the program: picked, dropped or pasted.
import { post } from "./api.js";
import { byId, fillList, showWork } from "./dom.js";
import { inPageWords } from "./problems.js";
import { changed, project, replace, set } from "./project.js";

let uploads = 0; // under way
let beforeOpening;

addEventListener("beforeunload", event => uploads > 0 && event.preventDefault());

function open(saved) {
  beforeOpening = { ...project };
  byId("undo-open").hidden = project.symbols.length + Object.keys(project.values).length === 0;
  replace(saved);
}

byId("undo-open").onclick = () => {
  byId("undo-open").hidden = true;
  byId("open").focus();
  replace(beforeOpening);
  changed();
};

// upload sends [path, file] pairs for an option.
export async function upload(option, files, problemId = "problem-upload") {
  const form = new FormData();
  for (const [path, file] of files) form.append(encodeURIComponent(path), file);
  const problem = byId(problemId);
  problem.textContent = "";
  fillList(byId("upload-warnings"), []);
  uploads++;
  showWork("upload-work", { stage: "Adding" });
  if (option === "symbols") byId("symbols-heading").scrollIntoView();
  for await (const event of post(`api/upload?for=${option}`, form)) {
    if (event.progress) showWork("upload-work", event.progress);
    if (event.warnings) fillList(byId("upload-warnings"), event.warnings.map(inPageWords));
    if (event.problem) problem.textContent = inPageWords(event.problem.message);
    if (event.values) set(option === "design" ? { ...event.values, "per-card": "", cards: "", faces: "", "add-on": "" } : event.values);
    if (event.opened) open(event.opened);
    if (event.added) project.symbols.push(...event.added);
    if (event.opened || event.added) changed();
  }
  if (--uploads === 0) showWork("upload-work", null);
  if (problem.textContent) problem.scrollIntoView({ block: "nearest" });
}

// uploadFor sends what a file input holds, and empties it so that the same file can be picked again.
export function uploadFor(option, input, problemId = `problem-${option}`) {
  const files = [...input.files].map(file => [file.webkitRelativePath || file.name, file]);
  input.value = "";
  if (files.length) upload(option, files, problemId);
}

async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath, await new Promise((resolve, reject) => entry.file(resolve, reject))]];
  const reader = entry.createReader();
  const files = [];
  // A folder is read in portions, until an empty one.
  for (let portion; (portion = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length;) {
    for (const child of portion) files.push(...await filesIn(child));
  }
  return files;
}

async function drop(event) {
  const items = [...event.dataTransfer.items].filter(item => item.kind === "file");
  try {
    const found = await Promise.all(items.map(item => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesIn(entry) : [[item.getAsFile().name, item.getAsFile()]];
    }));
    upload("symbols", found.flat());
  } catch (error) {
    byId("problem-upload").textContent = `The browser could not read what was dropped (${error.message}); use “Add pictures”.`;
  }
}

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, event => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") drop(event);
  });
}
// Dragging a card of the preview must not add it to the deck.
addEventListener("dragstart", event => event.target instanceof HTMLImageElement && event.preventDefault());
addEventListener("paste", ({ clipboardData, target }) => {
  if (clipboardData.files.length && !target.matches("input[type=text], textarea")) {
    upload("symbols", [...clipboardData.files].map(file => [file.name, file]));
  }
});

for (const [button, input, option, problemId] of [
  ["add-files", "files", "symbols", "problem-upload"],
  ["add-folder", "folder", "symbols", "problem-upload"],
  ["open", "open-file", "open", "problem-open"],
]) {
  byId(button).onclick = () => byId(input).click();
  byId(input).onchange = () => uploadFor(option, byId(input), problemId);
}

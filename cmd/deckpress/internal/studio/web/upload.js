// Sending files to the program: picked, dropped or pasted.
import { addAll, report, send } from "./adding.js";
import { byId } from "./dom.js";
import { addText } from "./lists.js";
import { set } from "./project.js";

// taken gives what a file input holds, and empties it so that the same file can be picked again.
function taken(input) {
  const files = [...input.files].map(file => [file.webkitRelativePath || file.name, file]);
  input.value = "";
  return files;
}

// uploadFor sends the file of a setting.
export async function uploadFor(option, input, use = path => set({ [option]: path })) {
  const { paths, faults } = await send(taken(input));
  if (paths.length) use(paths[0]);
  if (faults.length) report([], faults);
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
    addAll(found.flat());
  } catch (error) {
    byId("problem-upload").textContent = `The browser could not read what was dropped (${error.message}); use “Add pictures”.`;
  }
}

// Without dragenter, files let go just as another element comes under them are refused.
for (const type of ["dragenter", "dragover", "dragleave", "drop"]) {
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
  if (target.matches("input[type=text], textarea") || document.querySelector("dialog[open]")) return;
  // A spreadsheet offers its cells as a picture too, and a file manager a file's name as text.
  const text = clipboardData.getData("text/plain");
  if (text.includes("\t") || text.trim() && !clipboardData.files.length) addText(text);
  else if (clipboardData.files.length) addAll([...clipboardData.files].map(file => [file.name, file]));
});

for (const [button, input] of [["add-files", "files"], ["add-folder", "folder"]]) {
  byId(button).onclick = () => byId(input).click();
  byId(input).onchange = () => addAll(taken(byId(input)));
}
byId("open-file").onchange = () => addAll(taken(byId("open-file")), true);

// A phone has no Ctrl-V.
byId("paste-offer").hidden = !navigator.clipboard?.read;
byId("paste").onclick = async () => {
  const items = await navigator.clipboard.read().catch(() => []);
  const pictures = items.flatMap(item => item.types.filter(type => type.startsWith("image/")).slice(0, 1).map(type => item.getType(type)));
  if (pictures.length) addAll((await Promise.all(pictures)).map(picture => [`pasted.${picture.type.match(/\/(\w+)/)[1]}`, picture]));
  else report([], ["There is no picture to paste. Copy one first, and allow this page to read it."]);
};

// Adding words and built-in icons.
import { byId, choice, element } from "./dom.js";
import { lazyPictures } from "./lazy.js";
import { catalogue, changed, faceURL, iconName, project } from "./project.js";
import { upload } from "./upload.js";

for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

const words = byId("words");
words.value = sessionStorage.words ?? "";
words.oninput = () => { sessionStorage.words = words.value; };
byId("add-words").onclick = () => byId("words-dialog").showModal();
byId("use-words").onclick = async () => {
  byId("words-dialog").close();
  const before = project.symbols.length;
  const typed = words.value.trim();
  // One line of "cat, dog, fish" is meant as a list.
  const lines = typed.includes("\n") ? typed : typed.replace(/[,;]\s+/g, "\n");
  if (lines) await upload("symbols", [["your words.txt", new Blob([lines])]]);
  // Words that could not be added stay, to be corrected.
  if (project.symbols.length > before) sessionStorage.words = words.value = "";
};

const showPicked = () => { byId("picked").textContent = `${byId("icons").querySelectorAll(":checked").length} picked`; };

const showInSight = lazyPictures(byId("icons"));

function iconChoice(icon) {
  const face = `icons:${icon.en}`;
  const isIt = symbol => symbol.faces.length === 1 && symbol.faces[0] === face;
  const onchange = ({ target }) => {
    project.symbols = project.symbols.filter(symbol => !isIt(symbol));
    if (target.checked) project.symbols.push({ name: "", crop: "", faces: [face] });
    changed();
    showPicked();
  };
  const picture = element("img", { alt: "" });
  showInSight(picture, faceURL(face));
  return choice({ type: "checkbox", value: icon.en, checked: project.symbols.some(isIt), onchange },
    picture, element("small", {}, iconName(icon)));
}

const search = byId("icon-search");
search.oninput = () => catalogue.icons.forEach((icon, i) => {
  byId("icons").children[i].hidden = !Object.values(icon).some(name => name.toLowerCase().includes(search.value.trim().toLowerCase()));
});
byId("add-icons").onclick = () => {
  search.value = "";
  byId("icons").replaceChildren(...catalogue.icons.map(iconChoice));
  showPicked();
  byId("icons-dialog").showModal();
};

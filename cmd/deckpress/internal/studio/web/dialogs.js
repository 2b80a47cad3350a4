// Picking built-in icons.
import { byId, choice, element } from "./dom.js";
import { change, onChange } from "./history.js";
import { lazyPictures } from "./lazy.js";
import { iconName } from "./names.js";
import { addSymbols, catalogue, faceURL, symbols } from "./project.js";

for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

const isJust = icon => ({ faces }) => faces.length === 1 && faces[0].icon === icon;

function showPicked() {
  for (const { control } of byId("icons").children) control.checked = symbols().some(isJust(control.value));
  byId("picked").textContent = `${byId("icons").querySelectorAll(":checked").length} picked`;
}
onChange(showPicked);

const showInSight = lazyPictures(byId("icons"));

function iconChoice(icon) {
  const face = { icon: icon.names.en };
  const onchange = ({ target }) => {
    if (target.checked) return addSymbols([{ faces: [face] }]);
    change(`removing ${iconName(icon)}`, deck => { deck.symbols = deck.symbols.filter(symbol => !isJust(face.icon)(symbol)); });
  };
  const picture = element("img", { alt: "" });
  showInSight(picture, faceURL(face));
  return choice({ type: "checkbox", value: face.icon, onchange }, picture, element("small", {}, iconName(icon)));
}

const bare = word => word.toLowerCase().normalize("NFD").replace(/[\p{M}\s-]/gu, "");
const search = byId("icon-search");
search.oninput = () => {
  const typed = bare(search.value);
  const fits = word => bare(word).includes(typed) || typed === `${bare(word)}s`;
  catalogue.icons.forEach(({ names, synonyms }, i) => {
    byId("icons").children[i].hidden = ![...Object.values(names), ...synonyms ?? []].some(fits);
  });
  byId("no-icon").textContent = byId("icons").querySelector("label:not([hidden])") ? ""
    : `No icon is called “${search.value.trim()}”. Try another word, or add a picture of your own.`;
};
byId("add-icons").onclick = () => {
  search.value = byId("no-icon").textContent = "";
  byId("icons").replaceChildren(...catalogue.icons.map(iconChoice));
  showPicked();
  byId("icons-dialog").showModal();
};

// Choosing the game and its size.
import { byId, choice, element } from "./dom.js";
import { session } from "./history.js";
import { show } from "./picture.js";
import { baseName } from "./names.js";
import { catalogue, design, set, stated, symbols, value } from "./project.js";

const games = {
  dobble: ["Dobble", "Any two cards share exactly one picture: be the first to spot it. Takes 57 pictures, or as many as you have."],
  mobee: ["Møbee", "Any three cards share one. Takes 30 pictures."],
  twin: ["Twin", "Any two cards share two. Takes 16 pictures."],
  "hoffman-singleton": ["Hoffman-Singleton", "Link 50 cards into rings. Needs no pictures."],
  petersen: ["Petersen", "Link 10 cards into rings. Needs no pictures."],
};
const usualPerCard = { dobble: 8, mobee: 12, twin: 6 };
const mostSizes = 8; // larger decks are there for those who type a number

const drawnGames = ["hoffman-singleton", "petersen"];

// chooseGame drops the settings that belong to the game before.
export function chooseGame(name) {
  const drawn = drawnGames.includes(name);
  const extras = (session.present.values.extras ?? []).flatMap(list => list.split(",")).filter(extra => drawn || extra !== "booklet");
  set({ design: name, "per-card": "", cards: "", "add-on": "", rule: "", pages: "", match: "", extras, faces: drawn ? "drawn" : "", ...drawn && { symbols: "" } });
}

function gameChoice(name, title, about, ...picture) {
  return choice({ type: "radio", name: "design", value: name, onchange: () => chooseGame(name) }, ...picture,
    element("span", {}, element("b", {}, title), element("small", {}, about)));
}

function sample(name) {
  const picture = element("img", { alt: "" });
  show(picture, `api/sample/${name}?run=${catalogue.run}`);
  return picture;
}

function whySoMany() {
  const k = Number(value("per-card"));
  if (design() !== "dobble" || !catalogue.sizes.dobble.some(size => size.PerCard === k)) return "The rule works out only for these numbers.";
  return `Why ${k * (k - 1) + 1}? Take one picture. It is on ${k} cards, which may share nothing else, `
    + `so each needs ${k - 1} more of its own: 1 + ${k} × ${k - 1}.`;
}

function sizeChoice(perCard, title, ...lines) {
  return choice({ type: "radio", name: "per-card", value: perCard, onchange: () => set({ "per-card": perCard, cards: "", pages: "" }) },
    element("b", {}, title), ...lines.map(line => element("small", {}, line)));
}

function check(name, wanted) {
  for (const input of document.getElementsByName(name)) input.checked = input.value === wanted;
}

let sizesShown;

export function showGame() {
  const list = byId("games");
  if (!list.children.length) {
    list.append(...Object.entries(games).map(([name, [title, about]]) =>
      gameChoice(name, title, about, sample(name))));
  }
  for (const { control } of [...list.children]) if (!games[control.value] && control.value !== design()) control.parentElement.remove();
  if (![...document.getElementsByName("design")].some(input => input.value === design())) {
    list.append(gameChoice(design(), baseName(design()), "Your own table of cards."));
  }
  check("design", design());

  byId("size-choice").hidden = drawnGames.includes(design()) || !games[design()];
  const own = symbols().length > 0;
  if (sizesShown !== design() + own) {
    sizesShown = design() + own;
    byId("sizes").replaceChildren(
      ...own ? [sizeChoice("", "Best fit", "for your symbols")] : [],
      ...(catalogue.sizes[design()] ?? []).slice(0, own ? mostSizes - 1 : mostSizes).map(size => {
        // Without own symbols the usual size is left unsaid, so that adding some refits the deck.
        const perCard = !own && size.PerCard === usualPerCard[design()] ? "" : String(size.PerCard);
        return sizeChoice(perCard, `${size.Symbols} pictures`, `${size.Cards} cards of ${size.PerCard}`);
      }));
  }
  if (stated("cards")) check("per-card", null);
  else check("per-card", !own && stated("per-card") === String(usualPerCard[design()]) ? "" : stated("per-card"));
  byId("why").textContent = whySoMany();
}

// Choosing the game and its size.
import { byId, choice, element } from "./dom.js";
import { baseName, catalogue, design, isGraph, project, set, value } from "./project.js";

const games = {
  dobble: ["Dobble", "Any two cards share exactly one picture: be the first to spot it. Takes 57 pictures, or as many as you have."],
  mobee: ["Møbee", "Any three cards share one. Takes 30 pictures."],
  twin: ["Twin", "Any two cards share two. Takes 16 pictures."],
  "hoffman-singleton": ["Hoffman-Singleton", "Link 50 cards into rings. Needs no pictures."],
  petersen: ["Petersen", "Link 10 cards into rings. Needs no pictures."],
};
const usualPerCard = { dobble: 8, mobee: 12, twin: 6 };
const mostSizes = 8; // larger decks are there for those who type a number

function gameChoice(name, title, about, ...picture) {
  const onchange = () => set({ design: name, "per-card": "", cards: "", faces: "", "add-on": "", rule: "", extras: extrasForAnyGame() });
  return choice({ type: "radio", name: "design", value: name, onchange }, ...picture,
    element("span", {}, element("b", {}, title), element("small", {}, about)));
}

const extrasForAnyGame = () =>
  (project.values.extras ?? []).flatMap(list => list.split(",")).filter(extra => extra !== "booklet");

function sizeChoice(perCard, title, ...lines) {
  return choice({ type: "radio", name: "per-card", value: perCard, onchange: () => set({ "per-card": perCard }) },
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
      gameChoice(name, title, about, element("img", { src: `api/sample/${name}?run=${catalogue.run}`, alt: "" }))));
  }
  if (![...document.getElementsByName("design")].some(input => input.value === design())) {
    list.append(gameChoice(design(), baseName(design()), "Your own table of cards."));
  }
  check("design", design());

  byId("size-choice").hidden = isGraph() || !games[design()];
  const own = project.symbols.length > 0;
  if (sizesShown !== design() + own) {
    sizesShown = design() + own;
    byId("sizes").replaceChildren(
      ...own ? [sizeChoice("", "Best fit", "uses all of yours")] : [],
      ...(catalogue.sizes[design()] ?? []).slice(0, own ? mostSizes - 1 : mostSizes).map(size => {
        // Without own symbols the usual size is left unsaid, so that adding some refits the deck.
        const perCard = !own && size.PerCard === usualPerCard[design()] ? "" : String(size.PerCard);
        return sizeChoice(perCard, `${size.Symbols} pictures`, `${size.Cards} cards of ${size.PerCard}`);
      }));
  }
  check("per-card", !own && value("per-card") === String(usualPerCard[design()]) ? "" : value("per-card"));
}

// Trying the deck before printing it.
import { get } from "./api.js";
import { byId, element } from "./dom.js";
import { show } from "./picture.js";

let view, hand;
let found = [];

function ask(verdict = "") {
  const cards = { 2: "both cards", 3: "all three cards" }[hand.cards.length] ?? "all the cards";
  const left = hand.shared.length - found.length;
  const question = isDrawn() ? "Are these two cards connected?"
    : left === 0 ? "These cards share nothing."
    : left === 1 ? `Click the ${found.length ? "other " : ""}symbol that is on ${cards}.`
    : `Click the ${left} symbols that are on ${cards}.`;
  byId("question").textContent = `${verdict} ${question}`.trim();
}

const isDrawn = () => hand.cards[0].spots.length === 0;

// deal lays out new cards of a whole preview.
export async function deal(preview = view, verdict = "") {
  view = preview;
  const dealt = await get(`api/preview/${view.id}/deal`).catch(() => null);
  if (!dealt || view !== preview) return; // a newer preview deals its own
  [hand, found] = [dealt, []];
  const hadFocus = byId("hand").contains(document.activeElement);
  byId("hand").replaceChildren(...hand.cards.map(dealtCard));
  byId("rule-hint").hidden = byId("connected").hidden = byId("unconnected").hidden = !isDrawn();
  if (hadFocus) byId("hand").querySelector("button")?.focus({ preventScroll: true });
  ask(verdict);
}

function dealtCard({ index, name, spots }) {
  const url = `api/layout/${view.layout}/card/${index}`;
  const buttons = spots.map(({ symbol, name, x, y, length }) => {
    const button = element("button", { type: "button", value: symbol, "aria-label": name });
    Object.assign(button.style, { left: `${100 * x}%`, top: `${100 * y}%`, width: `${60 * length}%` });
    return button;
  });
  // The buttons are for the keyboard. A pointer is judged by the ink that it hits.
  const onclick = async ({ target, detail, clientX, clientY }) => {
    const box = card.getBoundingClientRect();
    const hit = detail ? await get(`${url}/symbol?x=${(clientX - box.x) / box.width}&y=${(clientY - box.y) / box.height}`).catch(() => -1) : -1;
    const spot = spots.find(spot => spot.symbol === hit) ?? spots[buttons.indexOf(target)];
    if (spot && card.isConnected) guess(spot);
  };
  const picture = element("img", { alt: "" });
  show(picture, url);
  const card = element("div", { className: "dealt", role: "group", "aria-label": `Card ${name}`, onclick },
    picture, ...buttons);
  card.style.setProperty("--aspect", view.aspect);
  return card;
}

function guess({ symbol, name }) {
  if (!hand.shared.includes(symbol)) return ask(`No, not “${name}”.`);
  if (!found.includes(symbol)) found.push(symbol);
  if (found.length === hand.shared.length) return deal(view, `Yes, “${name}”!`);
  for (const button of byId("hand").querySelectorAll(`button[value="${symbol}"]`)) button.className = "found";
  ask(`Yes, “${name}”!`);
}

function answer(saysConnected) {
  const connected = hand.shared.length > 0;
  const [a, b] = hand.cards.map(card => card.name);
  deal(view, `${saysConnected === connected ? "Right" : "No"}: ${a} and ${b} are ${connected ? "" : "not "}connected.`);
}

byId("connected").onclick = () => answer(true);
byId("unconnected").onclick = () => answer(false);
byId("deal").onclick = () => view && deal();

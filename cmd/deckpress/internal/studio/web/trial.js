// Trying the deck before printing it.
import { button, dialog, make, part } from "./elements.js";
import { show } from "./picture.js";
import { get } from "./program.js";
import { isWhole, previewed, view } from "./stage.js";
import { say } from "./words.js";

/** @import { Hand, Spot } from "./types.js" */

const applause = 600; // milliseconds for which a found symbol stays in sight

/** @type {Hand | undefined} nothing between two deals, when a click must count for neither */
let hand;
/** @type {Set<number>} */
const found = new Set();

/** @param {string} verdict on the last answer */
function ask(verdict) {
  if (!hand) return;
  const left = hand.shared.length - found.size;
  const question = hand.cards[0].spots.length === 0 ? say("try.ask-connected") : left === 0 ? say("try.nothing") : say("try.find", { n: left });
  part("question").textContent = `${verdict} ${question}`.trim();
}

async function deal(verdict = "") {
  const preview = view;
  hand = undefined;
  if (!preview || !isWhole() || !dialog("try-dialog").open) return;
  /** @type {Hand | undefined} */
  const dealt = await get(`api/preview/${preview.id}/deal`).catch(() => undefined);
  if (!dealt || view !== preview) return; // a newer preview deals its own
  hand = dealt;
  found.clear();
  const hadFocus = part("hand").contains(document.activeElement);
  part("hand").replaceChildren(...dealt.cards.map(card => dealtCard(card, preview.layout)));
  part("hand").style.setProperty("--aspect", String(preview.aspect));
  part("rule-hint").hidden = button("connected").hidden = button("unconnected").hidden = dealt.cards[0].spots.length > 0;
  if (hadFocus) part("hand").querySelector("button")?.focus({ preventScroll: true });
  ask(verdict);
}

/**
 * @param {Hand["cards"][0]} card
 * @param {string} layout
 */
function dealtCard({ index, name, spots }, layout) {
  const path = `api/layout/${layout}/card/${index}`, picture = make("img", { alt: "" });
  const buttons = spots.map(({ symbol, name, x, y, length }) => {
    const spot = make("button", { type: "button", value: String(symbol), ariaLabel: name });
    Object.assign(spot.style, { left: `${100 * x}%`, top: `${100 * y}%`, width: `${60 * length}%` });
    return spot;
  });
  const card = make("div", { className: "dealt", role: "group", ariaLabel: say("stage.card", { name }) }, picture, ...buttons);
  // The buttons are for the keyboard. A pointer is judged by the ink that it hits.
  card.onclick = async ({ target, detail, clientX, clientY }) => {
    if (detail > 1) return;
    const box = card.getBoundingClientRect();
    const hit = detail ? await get(`${path}/symbol?x=${(clientX - box.x) / box.width}&y=${(clientY - box.y) / box.height}`).catch(() => -1) : -1;
    const spot = spots.find(({ symbol }) => symbol === hit) ?? spots[buttons.findIndex(each => each === target)];
    if (spot && card.isConnected) guess(spot);
  };
  show(picture, path);
  return card;
}

/** @param {Spot} spot */
function guess({ symbol, name }) {
  if (!hand) return;
  if (!hand.shared.includes(symbol)) return ask(say("try.no", { name }));
  const verdict = say("try.yes", { name });
  found.add(symbol);
  for (const spot of part("hand").querySelectorAll(`button[value="${symbol}"]`)) spot.className = "found";
  if (found.size < hand.shared.length) return ask(verdict);
  hand = undefined;
  part("question").textContent = verdict;
  setTimeout(deal, applause, verdict);
}

/** @param {boolean} saysConnected */
const answer = saysConnected => (/** @type {MouseEvent} */ { detail }) => {
  if (!hand || detail > 1) return;
  const connected = hand.shared.length > 0, [a, b] = hand.cards.map(card => card.name);
  deal(`${say(saysConnected === connected ? "try.right" : "try.wrong")} ${say(connected ? "try.are" : "try.are-not", { a, b })}`);
};

export function startTrial() {
  button("try").onclick = () => {
    part("hand").replaceChildren();
    part("question").textContent = say("stage.working");
    dialog("try-dialog").showModal();
    deal();
  };
  previewed.on(() => deal());
  button("connected").onclick = answer(true);
  button("unconnected").onclick = answer(false);
  button("deal").onclick = () => deal();
}

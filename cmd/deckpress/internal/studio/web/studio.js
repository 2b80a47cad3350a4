// The page follows the deck: every change redraws the controls and asks for a new preview. Only this file runs anything as it loads.
import { startAdding } from "./adding.js";
import { loadCatalogue } from "./catalogue.js";
import { isOpen, stated } from "./deck.js";
import { startDownloads } from "./downloads.js";
import { startEditor } from "./editor.js";
import { find, part } from "./elements.js";
import { startFramer } from "./framer.js";
import { changed, opened } from "./history.js";
import { route, startHome } from "./home.js";
import { startIcons } from "./icons.js";
import { startIntake } from "./intake.js";
import { startLists } from "./lists.js";
import { showOptions, startOptions } from "./options.js";
import { previewed, startStage } from "./stage.js";
import { showSummary } from "./summary.js";
import { showTiles, startTiles } from "./tiles.js";
import { startToolbar } from "./toolbar.js";
import { startTrial } from "./trial.js";
import { startWatch } from "./watch.js";
import { showWay, startWays } from "./ways.js";

function showScreen() {
  const [shown, other] = isOpen() ? [part("deck"), part("home")] : [part("home"), part("deck")], arrives = shown.hidden && !other.hidden;
  [shown.hidden, other.hidden] = [false, true];
  document.title = [isOpen() && stated("title"), "deckpress studio"].filter(Boolean).join(" – ");
  if (isOpen()) for (const show of [showOptions, showWay, showTiles, showSummary]) show();
  else for (const modal of document.querySelectorAll("dialog")) if (modal.id !== "ask-dialog") modal.close();
  if (arrives) shown.querySelector("h1")?.focus({ preventScroll: true });
}

await loadCatalogue();
changed.on(showScreen);
previewed.on(showScreen);
for (const start of [
  startAdding, startDownloads, startEditor, startFramer, startHome, startIcons, startIntake, startLists,
  startOptions, startStage, startTiles, startToolbar, startTrial, startWatch, startWays,
]) start();

for (const closer of document.querySelectorAll("[data-close]")) closer.addEventListener("click", () => closer.closest("dialog")?.close());
const more = find("more", HTMLDetailsElement);
more.ontoggle = () => more.open && more.scrollIntoView({ block: "start" });
opened.on(() => {
  more.open = false;
  for (const pane of document.querySelectorAll("#deck main, #controls, #table")) pane.scrollTo(0, 0);
});
await route();

// The page follows the project: every change redraws the controls and asks for a new preview.
import "./dialogs.js";
import "./download.js";
import "./toolbar.js";
import { showGame } from "./game.js";
import { announce, catalogue, onChange, session } from "./history.js";
import { onResolved, refresh } from "./preview.js";
import { showSettings } from "./settings.js";
import { showSymbols } from "./symbols.js";
import { look } from "./watch.js";

for (const fold of document.querySelectorAll("details")) {
  fold.open = sessionStorage[fold.id] === "true";
  fold.addEventListener("toggle", () => { sessionStorage[fold.id] = fold.open; });
}

for (const show of [refresh, showGame, showSymbols, showSettings]) onChange(show);
for (const show of [showGame, showSettings]) onResolved(show);
if (session.run === catalogue.run) announce();
else look();

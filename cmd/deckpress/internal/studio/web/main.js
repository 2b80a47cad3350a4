// The page follows the project: every change redraws the controls and asks for a new preview.
import "./dialogs.js";
import "./download.js";
import { showGame } from "./game.js";
import { refresh } from "./preview.js";
import { changed, onChange } from "./project.js";
import { showSettings } from "./settings.js";
import { showSymbols } from "./symbols.js";

for (const fold of document.querySelectorAll("details")) {
  fold.open = sessionStorage[fold.id] === "true";
  fold.addEventListener("toggle", () => { sessionStorage[fold.id] = fold.open; });
}

for (const show of [refresh, showGame, showSymbols, showSettings]) onChange(show);
changed();

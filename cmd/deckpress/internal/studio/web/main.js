// The page follows the project: every change redraws the controls and asks for a new preview.
import "./dialogs.js";
import "./download.js";
import { showGame } from "./game.js";
import { refresh } from "./preview.js";
import { onChange } from "./project.js";
import { showSettings } from "./settings.js";
import { showSymbols } from "./symbols.js";

for (const show of [refresh, showGame, showSymbols, showSettings]) {
  onChange(show);
  show();
}
